import { describe, expect, test } from "vitest";
import { LANGUAGES, type Tree } from ".";
import { chooseLanguage, t } from "./index";

const files = import.meta.glob<Record<string, Tree>>(["./*/*.ts", "../games/*/words.ts"], { eager: true });

function linesOf(tree: Tree, path = ""): [key: string, line: string][] {
  return Object.entries(tree).flatMap(([name, value]): [string, string][] =>
    typeof value === "string" ? [[path + name, value]] : linesOf(value, `${path}${name}.`),
  );
}

/** Each key's placeholders. Plural forms count as one key, since languages have different ones. */
function shapeOf(tree: Tree): Record<string, string[]> {
  const shape: Record<string, string[]> = {};
  for (const [key, line] of linesOf(tree)) {
    const stem = key.replace(/_(zero|one|two|few|many|other)$/, "");
    shape[stem] = [...new Set([...(shape[stem] ?? []), ...(line.match(/{{.*?}}/g) ?? [])])].sort();
  }
  return shape;
}

/** Each English file, by the name of its translations. */
const english = Object.keys(files).flatMap((path) => {
  const game = /games\/([^/]+)/.exec(path)?.[1];
  const name = game ?? /^\.\/en\/(.+)\.ts$/.exec(path)?.[1];
  return name ? [{ name, path, game }] : [];
});

describe.each(Object.keys(LANGUAGES).filter((tag) => tag !== "en"))("%s", (tag) => {
  // A game with no translation is played in English.
  const due = english.filter(
    ({ game }) => !game || ["whot", "cambio"].includes(game) || files[`./${tag}/${game}.ts`],
  );

  test.each(due)("$name has English's keys and placeholders, and no others", ({ name, path }) => {
    const translation = files[`./${tag}/${name}.ts`] ?? {};
    expect(shapeOf(translation)).toEqual(shapeOf(files[path] ?? {}));
    expect(linesOf(translation).filter(([, line]) => !line.trim())).toEqual([]);
  });

  test.each(due)("$name is what a reader of that language is given", async ({ name }) => {
    await chooseLanguage(tag);
    for (const [key, line] of linesOf(files[`./${tag}/${name}.ts`]))
      expect(t(key.replace(/^\w+\.(\w+)\./, "$1:"))).toBe(line);
  });
});
