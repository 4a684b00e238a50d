import { stored } from "../ui/storage";

/** Each language under its own name, by its BCP 47 tag. */
export const LANGUAGES = { en: "English", pcm: "Pidgin" };

export type Language = keyof typeof LANGUAGES;

const TAGS = Object.keys(LANGUAGES) as Language[];

/** The first of `wanted` that we have, whatever its region: `pcm-NG` is `pcm`. */
export function bestLanguage(wanted: readonly string[]): Language {
  const bare = wanted.map((tag) => tag.toLowerCase().split("-")[0]);
  return bare.find((tag): tag is Language => TAGS.some((known) => known === tag)) ?? "en";
}

const choice = stored("browser", "language", (value) => typeof value === "string");
const listeners = new Set<() => void>();
let language = bestLanguage([choice.read() ?? "", ...(globalThis.navigator?.languages ?? [])]);
markPage();

function markPage(): void {
  globalThis.document?.documentElement?.setAttribute("lang", language);
}

export function currentLanguage(): Language {
  return language;
}

export function chooseLanguage(chosen: Language): void {
  language = chosen;
  choice.write(chosen);
  markPage();
  for (const listener of [...listeners]) listener();
}

export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
