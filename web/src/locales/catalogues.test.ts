import { describe, expect, test } from "vitest";
import { LANGUAGES } from "./language";

type Tree = { [name: string]: string | Tree };

const files = import.meta.glob<Tree>(["../**/{en,pcm}.ts"], { eager: true, import: "default" });
const registers = import.meta.glob<string>(["../**/text.ts", "./index.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});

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

const folders = Object.keys(files)
  .filter((path) => path.endsWith("/en.ts"))
  .map((path) => path.replace(/en\.ts$/, ""));

describe.each(Object.keys(LANGUAGES).filter((tag) => tag !== "en"))("%s", (tag) => {
  test.each(folders)("%s has English's keys and placeholders, and no others", (folder) => {
    const translation = files[`${folder}${tag}.ts`] ?? {};
    expect(shapeOf(translation)).toEqual(shapeOf(files[`${folder}en.ts`] ?? {}));
    expect(linesOf(translation).filter(([, line]) => !line.trim())).toEqual([]);
  });

  test.each(folders)("%s is registered", (folder) => {
    const source = registers[`${folder}text.ts`] ?? registers[`${folder}index.ts`];
    expect(source).toMatch(new RegExp(`^addCatalogue\\(.*\\b${tag}\\b`, "m"));
  });
});
