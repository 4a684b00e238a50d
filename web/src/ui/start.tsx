import { Fragment, type ReactNode, StrictMode, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { polyfill } from "../browser/polyfills";
import { currentLanguage, loadWords, onLanguageChange } from "../locales";
import { guardInput } from "./input";

const RETRY_MS = 3000;

/** Draws `page`, once the browser has its polyfills, the words that every screen uses, and what it `needs`. */
export function start(page: ReactNode, needs: () => Promise<unknown>): void {
  const root = document.getElementById("root");
  if (!root) return;
  guardInput();
  Promise.all([
    polyfill(),
    loadWords(import.meta.glob("../locales/*/table.ts", { import: "default" })),
    needs(),
  ]).then(
    () => createRoot(root).render(<StrictMode>{page}</StrictMode>),
    // A browser remembers that an import failed, so only a reload asks again.
    () => setTimeout(() => location.reload(), RETRY_MS),
  );
}

/**
 * Mounts its children afresh when the language changes. That reaches memoised components and text held in
 * state, and lets `t` stay a plain function. Seats and rounds are saved, so they come straight back.
 */
export function Translated({ children }: { children: ReactNode }) {
  const language = useSyncExternalStore(onLanguageChange, currentLanguage);
  return <Fragment key={language}>{children}</Fragment>;
}
