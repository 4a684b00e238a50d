import i18next from "i18next";
import en from "./en";
import { currentLanguage, type Language, onLanguageChange } from "./language";
import pcm from "./pcm";

/**
 * Every folder's English catalogue, by namespace. A folder adds its own, in its `text.ts`:
 *
 *     declare module "./index" {
 *       interface Catalogues { whot: typeof en }
 *     }
 *     addCatalogue("whot", { en, pcm });
 */
export interface Catalogues {
  text: typeof en;
}

/** `cards_one` and `cards_other` are both asked for as `cards`, with a count. */
type Singular<Name> = Name extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Name;

type Paths<Tree> = {
  [Name in keyof Tree & (string | number)]: Tree[Name] extends string
    ? Singular<Name>
    : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & (string | number)];

/** A line left out is shown in English. `catalogues.test.ts` checks that none is. */
type Translation = { [name: string]: string | Translation };

export type TextKey = {
  [Space in keyof Catalogues]: `${Space}:${Paths<Catalogues[Space]>}`;
}[keyof Catalogues];

type Values = Record<string, string | number | undefined>;

void i18next.init({
  lng: currentLanguage(),
  fallbackLng: "en",
  resources: {},
  initAsync: false,
  // React escapes what it draws.
  interpolation: { escapeValue: false },
});

/** Finished lines. A table asks for the same few on every render, and i18next's look-up is slow. */
const cache = new Map<string, string>();
const CACHED_LINES = 2000;

onLanguageChange(() => {
  void i18next.changeLanguage(currentLanguage());
  cache.clear();
});

/** Register a folder's text, by language. A page carries only the folders that it imports. */
export function addCatalogue<Space extends keyof Catalogues>(
  space: Space,
  languages: { en: Catalogues[Space] } & { [Other in Exclude<Language, "en">]?: Translation },
): void {
  for (const [language, lines] of Object.entries(languages)) {
    i18next.addResourceBundle(language, space, lines);
  }
  cache.clear();
}

addCatalogue("text", { en, pcm });

export function t(key: TextKey, values?: Values): string {
  const asked = values ? key + JSON.stringify(values) : key;
  let line = cache.get(asked);
  if (line === undefined) {
    const count = typeof values?.count === "number" ? values.count : undefined;
    line = i18next.t(key as string, { replace: values ?? {}, count });
    if (cache.size >= CACHED_LINES) cache.clear();
    cache.set(asked, line);
  }
  return line;
}

/** For keys known only at run time: the first that a catalogue has, or else `fallback`. */
export function firstText(keys: string[], fallback: string, values: Values = {}): string {
  const key = keys.find((candidate) => i18next.exists(candidate));
  return key ? t(key as TextKey, values) : fallback;
}

/** A refusal in the reader's language, from the first of `spaces` that knows its code, or else from `text`. */
export function refusalText(refusal: { code: string; reason: string }, ...spaces: string[]): string {
  return firstText(
    [...spaces, "text"].map((space) => `${space}:refusals.${refusal.code}`),
    refusal.reason,
  );
}

/** `<bdi>` for plain text: a right-to-left name does not reorder the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}
