// JSON Schema in, TypeScript out. `make types` runs it.
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const types = await compile(await json(process.stdin), "Messages", {
  additionalProperties: false,
  bannerComment: "// Generated from the Python messages by `make types`. Do not edit.",
  maxItems: -1,
  style: { printWidth: 110, bracketSpacing: true },
  unreachableDefinitions: true,
});

// The generator has no option to leave out its note on where each type came from, or the empty root.
const tidy = types
  .replace(/( \*\n)? \* This interface was referenced by .*\n.*\n/g, "")
  .replaceAll("/**\n */\n", "")
  .replace(/export interface Messages \{[^}]*\}\n/, "");
process.stdout.write(tidy);
