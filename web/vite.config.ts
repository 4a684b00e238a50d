import { createHash } from "node:crypto";
import { relative } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { compression } from "vite-plugin-compression2";
import { CSS_FALLBACKS, gate, TARGETS } from "./floor/build.ts";

const server = `http://127.0.0.1:${process.env.CARDNIGHT_PORT ?? 8420}`;

/** Cardnight adds this tag to the page that it serves, so Vite's own server must too. */
const baseTag: Plugin = {
  name: "base-tag",
  apply: "serve",
  transformIndexHtml: () => [{ tag: "base", attrs: { href: "/" } }],
};

/** By default a name comes from its module's text, so two modules that read alike would share classes. */
function generateScopedName(name: string, file: string): string {
  if (name === "js-focus-visible") return name; // the polyfill sets it
  const path = relative(import.meta.dirname, file).replace(/\\/g, "/");
  return `${name}_${createHash("sha256").update(path).digest("hex").slice(0, 6)}`;
}

export default defineConfig({
  base: "./",
  // The server sends the .gz and .br siblings as they are, so it never compresses while a game waits.
  plugins: [react(), baseTag, gate("file"), compression({ algorithms: ["gzip", "brotliCompress"] })],
  css: { modules: { generateScopedName }, postcss: { plugins: CSS_FALLBACKS } },
  build: {
    outDir: "../src/cardnight/page",
    emptyOutDir: true,
    target: TARGETS,
    // The page has a budget of its own, in compressed bytes.
    chunkSizeWarningLimit: 1000,
  },
  server: {
    proxy: { "/api": { target: server, ws: true } },
  },
});
