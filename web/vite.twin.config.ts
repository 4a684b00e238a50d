import { defineConfig } from "vite";

/** The offline rules, table and bots as modules for Node, which `tests/offline` holds against Python's. */
export default defineConfig({
  publicDir: false,
  build: {
    minify: false,
    lib: {
      entry: [
        "src/offline/rules/round.ts",
        "src/offline/state/table.ts",
        "src/offline/state/sight.ts",
        "src/offline/state/match.ts",
        "src/offline/bots/bot.ts",
        "src/offline/bots/registry.ts",
        "src/offline/bots/training/train.ts",
      ],
      formats: ["es"],
      fileName: (_, name) => `${name}.mjs`,
    },
    rolldownOptions: { output: { chunkFileNames: "shared-[name].mjs" } },
  },
});
