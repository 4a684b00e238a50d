/** The page's words. A language is a folder here, and a game's English is in the game's own folder. */

import { stored } from "../browser/storage";
import type app from "./en/app";
import type cast from "./en/cast";
import type extras from "./en/extras";
import type form from "./en/form";
import type lobby from "./en/lobby";
import type recap from "./en/recap";
import type record from "./en/record";
import type replay from "./en/replay";
import type solo from "./en/solo";
import type table from "./en/table";
import type tournament from "./en/tournament";

type Shared = typeof table &
  typeof app &
  typeof cast &
  typeof recap &
  typeof record &
  typeof extras &
  typeof form &
  typeof lobby &
  typeof replay &
  typeof solo &
  typeof tournament;

/** The English lines, by namespace, from which the keys take their type. Each game adds its own. */
export interface Catalogues extends Shared {}

/** `cards_one` and `cards_other` are both asked for as `cards`, with a count. */
type Singular<Name> = Name extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Name;
type Paths<Tree> = {
  [Name in keyof Tree & (string | number)]: Tree[Name] extends string
    ? Singular<Name>
    : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & (string | number)];

export type TextKey = {
  [Space in keyof Catalogues]: `${Space}:${Paths<Catalogues[Space]>}`;
}[keyof Catalogues];
type Values = Record<string, string | number | undefined>;
export type Tree = { [name: string]: string | Tree };

/** One file of words in each language that has it, as `import.meta.glob` lists them. */
export type WordFiles = Record<string, () => Promise<unknown>>;

const NAMES = import.meta.glob<string>("./*/language.json", { eager: true, import: "name" });

/** Each language under its own name, by its BCP 47 tag. */
export const LANGUAGES: Record<string, string> = Object.fromEntries(
  Object.entries(NAMES).map(([path, name]) => [path.split("/")[1], name]),
);

/** The first of `wanted` that we have, whatever its region: `pcm-NG` is `pcm`. */
export function bestLanguage(wanted: readonly string[]): string {
  const bare = wanted.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return bare.find((tag) => Object.keys(LANGUAGES).includes(tag)) ?? "en";
}

const choice = stored("browser", "language", (value) => typeof value === "string");
const listeners = new Set<() => void>();
const inUse = new Set<WordFiles>();
/** The lines that have come, each under its language and its key. */
const lines = new Map<string, string>();

let language = "en";
let plurals: Intl.PluralRules;
/** It is ahead of `language` while its words are on their way. */
let chosen = bestLanguage([choice.read() ?? "", ...(globalThis.navigator?.languages ?? [])]);
speak(chosen);

function speak(tag: string): void {
  language = tag;
  plurals = new Intl.PluralRules(tag);
  globalThis.document?.documentElement?.setAttribute("lang", tag);
  for (const listener of [...listeners]) listener();
}

function keep(tree: Tree, path: string): void {
  for (const [name, value] of Object.entries(tree)) {
    if (typeof value === "string") lines.set(path + name, value);
    else keep(value, `${path}${name}.`);
  }
}

/** A file that has not been translated is read in English. */
async function fetchWords(files: WordFiles, tag: string): Promise<void> {
  const languageOf = (path: string) => /locales\/([^/]+)\//.exec(path)?.[1] ?? "en";
  const fileIn = (wanted: string) => Object.entries(files).find(([path]) => languageOf(path) === wanted)?.[1];
  const words = await (fileIn(tag) ?? fileIn("en"))?.();
  for (const [space, tree] of Object.entries(words ?? {})) keep(tree, `${tag} ${space}:`);
}

/** Fetches these words in the reader's language, and in any that they choose later. */
export function loadWords(...wanted: WordFiles[]): Promise<unknown> {
  for (const files of wanted) inUse.add(files);
  return Promise.all(wanted.flatMap((files) => [fetchWords(files, language), fetchWords(files, chosen)]));
}

/** Gives `part` once the words that it uses have come too. */
export async function withWords<Part>(part: Promise<Part>, ...wanted: WordFiles[]): Promise<Part> {
  return (await Promise.all([part, loadWords(...wanted)]))[0];
}

/** The page keeps its old language until all the words that it uses have come in the new one. */
export async function chooseLanguage(tag: string): Promise<void> {
  chosen = tag;
  choice.write(tag);
  await Promise.all([...inUse].map((files) => fetchWords(files, tag)));
  if (chosen === tag) speak(tag);
}

export const currentLanguage = () => language;

export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function worded(key: string, values: Values): string | undefined {
  const find = (form: string) => lines.get(`${language} ${key}${form}`);
  const { count } = values;
  const plural =
    typeof count === "number" ? (find(`_${plurals.select(count)}`) ?? find("_other")) : undefined;
  return (plural ?? find(""))?.replace(/{{(\w+)}}/g, (gap, name) =>
    name in values ? String(values[name] ?? "") : gap,
  );
}

/** A line, with each `{{name}}` in it filled from `values`. A `count` chooses its plural form. */
export function t(key: TextKey, values: Values = {}): string {
  const line = worded(key, values);
  // Its screen has not fetched these words. That is reported, but is no reason to stop drawing.
  if (line === undefined) void Promise.reject(new Error(`No words for ${key}`));
  return line ?? key;
}

/** For keys known only at run time: the first that has a line, or else `fallback`. */
export function firstText(keys: string[], fallback: string, values: Values = {}): string {
  return keys.map((key) => worded(key, values)).find((line) => line !== undefined) ?? fallback;
}

/** The names of the lines under a key, in the order in which they are written. */
export function namesUnder(key: string): string[] {
  const path = `${language} ${key}.`;
  return [...lines.keys()].flatMap((line) => (line.startsWith(path) ? line.slice(path.length) : []));
}

/** A refusal in the reader's language, from the first of `spaces` that knows its code, or else a general one. */
export function refusalText(refusal: { code: string; reason: string }, ...spaces: string[]): string {
  return firstText(
    [...spaces, "text", "server"].map((space) => `${space}:refusals.${refusal.code}`),
    refusal.reason,
  );
}

/** `<bdi>` for plain text: a right-to-left name does not reorder the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}
