import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import react from "@vitejs/plugin-react";
import type { Plugin, Rolldown } from "vite";
import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";
import { CSS_FALLBACKS, gate, TARGETS } from "./floor/build.ts";

const server = `http://127.0.0.1:${process.env.CARDNIGHT_PORT ?? 8420}`;

/** Cardnight adds this tag to the page that it serves, so Vite's own server must too. */
const baseTag: Plugin = {
  name: "base-tag",
  apply: "serve",
  transformIndexHtml: () => [{ tag: "base", attrs: { href: "/" } }],
};

/** Vite has no setting for this, so `tests/browser/test_loading.py` checks that it takes effect. */
const patientImports: Plugin = {
  name: "patient-imports",
  apply: "build",
  enforce: "pre",
  resolveId: (id) =>
    id === "\0vite/preload-helper.js" ? join(import.meta.dirname, "src/browser/preload.ts") : null,
};

/** A browser asks for the tab's icon at every change of address. Among the assets, it comes from the cache. */
function cachedIcon(): Plugin {
  const source = readFileSync(join(import.meta.dirname, "public/icon.svg"));
  const fileName = `assets/${createHash("sha256").update(source).digest("hex").slice(0, 8)}-icon.svg`;
  return {
    name: "cached-icon",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: { order: "post", handler: (html) => html.replace("./icon.svg", `./${fileName}`) },
  };
}

const STYLES = globSync("src/**/*.module.css", { cwd: import.meta.dirname }).sort();

/** A class is named by its module's place among them all, and its own in that module, which is short to send. */
function generateScopedName(name: string, file: string, css: string): string {
  if (name === "js-focus-visible") return name; // the polyfill sets it
  const module = STYLES.indexOf(relative(import.meta.dirname, file)).toString(36);
  return `_${module}_${[...new Set(css.match(/(?<=\.|@keyframes )[a-z][\w-]*/gi))].indexOf(name).toString(36)}`;
}

/** What any game's table is built from. It comes with the page, and not again with each game. */
const SHARED = /\/src\/(table\/(motion\/|Countdown|Prompt|SeatPlate|Stack|useMove)|ui\/(Avatar|useSize))/;
/** What is fetched just after the deal. Each further style sheet would have the table restyled again. */
const EXTRAS = /\/src\/(table\/(extras|result|sheet|log|shuffle|useCommand|coach\/(Pointer|targets))|talk\/)/;
/** The words that the home screen needs. */
const FIRST_WORDS = /\/locales\/([^/]+)\/(?:table\.ts|app\.ts|.+\?cover)|\/words\.ts\?cover/;

/** On a poor network each request costs a round trip, so what is needed together is built into one file. */
function fileFor(module: string, build: Rolldown.ChunkingContext): string | undefined {
  const comesWithPage = (id: string): boolean => {
    const { isEntry, importers = [] } = build.getModuleInfo(id) ?? {};
    return isEntry || SHARED.test(id) || importers.some(comesWithPage);
  };
  if (comesWithPage(module)) return "index";
  if (EXTRAS.test(module)) return "extras";
  const words = FIRST_WORDS.exec(module);
  return words ? (words[1] ?? "en") : /\/games\/([^/]+)\/(table|engine)\//.exec(module)?.[1];
}

export default defineConfig({
  base: "./",
  // The server sends the .gz and .br siblings as they are, so it never compresses while a game waits.
  plugins: [
    react(),
    baseTag,
    patientImports,
    cachedIcon(),
    gate("file"),
    compression({ algorithms: ["gzip", "brotliCompress"] }),
  ],
  css: {
    modules: process.env.NODE_ENV === "production" ? { generateScopedName } : {},
    postcss: { plugins: CSS_FALLBACKS },
  },
  build: {
    outDir: "../src/cardnight/page",
    emptyOutDir: true,
    target: TARGETS,
    // Vite would not list a file that has no others with it.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, others, { hostType }) => (hostType === "js" ? [file, ...others] : others),
    },
    // The page has a budget of its own, in compressed bytes.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: fileFor }], includeDependenciesRecursively: false } },
    },
  },
  test: { setupFiles: "vitest.setup.ts" },
  server: { proxy: { "/api": { target: server, ws: true } } },
});
