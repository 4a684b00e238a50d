// JSON Schema in, TypeScript out. `make types` runs it.
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const types = await compile(await json(process.stdin), "Messages", {
  additionalProperties: false,
  bannerComment: "// Generated from the Python messages by `make types`. Do not edit.",
  ignoreMinAndMaxItems: false,
  maxItems: -1,
  style: { printWidth: 110, bracketSpacing: true },
  unreachableDefinitions: true,
});
process.stdout.write(types);
