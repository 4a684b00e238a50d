// Run by train_whot.py, with the folder of the built trainer, the file to write, and the plan as JSON.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, file, plan] = process.argv.slice(2);
const { train } = await import(pathToFileURL(`${folder}/train.mjs`));
const { start, ...options } = JSON.parse(plan);
const weights = start && (await import(pathToFileURL(start), { with: { type: "json" } })).default;

for (const { layers, note } of train({ ...options, start: weights })) {
  writeFileSync(file, `${JSON.stringify(layers)}\n`);
  console.log(note);
}
