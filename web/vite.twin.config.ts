import { defineConfig } from "vite";

/** The offline rules and table as modules for Node, which `tests/offline` holds against Python's. */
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
      ],
      formats: ["es"],
      fileName: (_, name) => `${name}.mjs`,
    },
    rolldownOptions: { output: { chunkFileNames: "shared-[name].mjs" } },
  },
});
