// Run by train_whot.py, with the folder of the built trainer. For each order that it reads, a line of JSON,
// it plays some rounds and writes their examples: a count of bytes, and then that many of 32-bit floats.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { selfPlay } = await import(pathToFileURL(`${process.argv[2]}/selfPlay.mjs`));

for await (const line of createInterface({ input: process.stdin })) {
  const { network, style, rounds, seed } = JSON.parse(line);
  const examples = selfPlay(network, style, rounds, seed);
  process.stdout.write(`${examples.byteLength}\n`);
  process.stdout.write(new Uint8Array(examples.buffer));
}
