import { globSync } from "node:fs";
import { relative } from "node:path";
import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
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

const STYLES = globSync("src/**/*.module.css", { cwd: import.meta.dirname }).sort();

/** A class is named by its module's place among them all, and its own in that module, which is short to send. */
function generateScopedName(name: string, file: string, css: string): string {
  if (name === "js-focus-visible") return name; // the polyfill sets it
  const module = STYLES.indexOf(relative(import.meta.dirname, file)).toString(36);
  return `_${module}_${[...new Set(css.match(/(?<=\.|@keyframes )[a-z][\w-]*/gi))].indexOf(name).toString(36)}`;
}

/** On a poor network each request costs a round trip, so what is needed together is built into one file. */
const FILES = [
  { name: "page", tags: ["$initial" as const] },

  { name: (file: string) => file.match(/\/games\/([^/]+)\/table\//)?.[1] },
  { name: firstWords },
];

/** The words that the home screen needs, in each language. */
function firstWords(file: string): string | undefined {
  if (/\/games\/[^/]+\/words\.ts\?cover/.test(file)) return "en";
  return file.match(/\/locales\/([^/]+)\/(table\.ts|app\.ts|.+\?cover)/)?.[1];
}

export default defineConfig({
  base: "./",
  // The server sends the .gz and .br siblings as they are, so it never compresses while a game waits.
  plugins: [react(), baseTag, gate("file"), compression({ algorithms: ["gzip", "brotliCompress"] })],
  css: {
    modules: process.env.NODE_ENV === "production" ? { generateScopedName } : {},
    postcss: { plugins: CSS_FALLBACKS },
  },
  build: {
    outDir: "../src/cardnight/page",
    emptyOutDir: true,
    target: TARGETS,
    // The page has a budget of its own, in compressed bytes.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: { codeSplitting: { groups: FILES, includeDependenciesRecursively: false } },
    },
  },
  test: { setupFiles: "vitest.setup.ts" },
  server: { proxy: { "/api": { target: server, ws: true } } },
});
