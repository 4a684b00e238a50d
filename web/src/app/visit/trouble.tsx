/** What a page says when the server cannot be reached, or cannot save. */

import { useEffect, useState } from "react";
import { currentLanguage, refusalText } from "../../locales";
import { serverInfo } from "../../net/api";
import type { Refusal } from "../../net/connection";
import { Finding } from "../../ui/Connecting";
import { Notice } from "../Notice";

const AGAIN_MS = 4000;

/** For a tab whose socket has never opened: says whether the server is away, or something blocks sockets. */
export function Unreached() {
  const [answers, setAnswers] = useState<boolean | null>(null);
  useEffect(() => {
    let last: boolean | null = null;
    async function ask() {
      const now = Boolean((await serverInfo()).value);
      // A server that has just come back answers before the socket's next try, and that is no sign of a block.
      if (!now || last !== false) setAnswers(now);
      last = now;
    }
    void ask();
    const timer = setInterval(ask, AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return answers === null ? <Finding /> : <Notice kind={answers ? "blocked" : "unreached"} />;
}

/** The server's own words name the cause, such as a full disk, but are always in English. */
export function troubleText(trouble: Refusal): string {
  return currentLanguage() === "en" ? trouble.reason : refusalText(trouble, "lobby");
}
