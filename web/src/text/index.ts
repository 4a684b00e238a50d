import i18next from "i18next";

/**
 * Every folder's English catalogue, by namespace. A folder adds its own, in its `text.ts`:
 *
 *     declare module "../text" {
 *       interface Catalogues { whot: typeof en }
 *     }
 *     addCatalogue("whot", { en });
 */
// biome-ignore lint/suspicious/noEmptyInterface: each folder augments it
export interface Catalogues {}

/** `cards_one` and `cards_other` are both asked for as `cards`, with a count. */
type Singular<Name> = Name extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Name;

type Paths<Tree> = {
  [Name in keyof Tree & (string | number)]: Tree[Name] extends string
    ? Singular<Name>
    : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & (string | number)];

/** A translation may leave lines out: those are shown in English. */
type Translation<Tree> = {
  [Name in keyof Tree]?: Tree[Name] extends string ? string : Translation<Tree[Name]>;
};

export type TextKey = {
  [Space in keyof Catalogues]: `${Space}:${Paths<Catalogues[Space]>}`;
}[keyof Catalogues];

type Values = Record<string, string | number | undefined>;

void i18next.init({
  lng: "en",
  fallbackLng: "en",
  resources: {},
  initAsync: false,
  // React escapes what it draws.
  interpolation: { escapeValue: false },
});

/** Register a folder's text, by language. A page carries only the folders that it imports. */
export function addCatalogue<Space extends keyof Catalogues>(
  space: Space,
  languages: { en: Catalogues[Space] } & Record<string, Translation<Catalogues[Space]>>,
): void {
  for (const [language, lines] of Object.entries(languages)) {
    i18next.addResourceBundle(language, space, lines);
  }
}

export function t(key: TextKey, values: Values = {}): string {
  const count = typeof values.count === "number" ? values.count : undefined;
  return i18next.t(key as string, { replace: values, count });
}

/** For keys known only at run time: the first that a catalogue has, or else `fallback`. */
export function firstText(keys: string[], fallback: string, values: Values = {}): string {
  const key = keys.find((candidate) => i18next.exists(candidate));
  return key ? t(key as TextKey, values) : fallback;
}

/** A refusal in the reader's language, from the first namespace that knows its code. */
export function refusalText(refusal: { code: string; reason: string }, ...spaces: string[]): string {
  return firstText(
    spaces.map((space) => `${space}:refusals.${refusal.code}`),
    refusal.reason,
  );
}

/** `<bdi>` for plain text: a right-to-left name does not reorder the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}
