import { Fragment, type ReactNode, useSyncExternalStore } from "react";
import { currentLanguage, onLanguageChange } from "./language";

/**
 * Mounts its children afresh when the language changes. That reaches memoised components and text held in
 * state, and lets `t` stay a plain function. Seats and rounds are saved, so they come straight back.
 */
export function Translated({ children }: { children: ReactNode }) {
  const language = useSyncExternalStore(onLanguageChange, currentLanguage);
  return <Fragment key={language}>{children}</Fragment>;
}
