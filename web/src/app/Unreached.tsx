import { useEffect, useState } from "react";
import { serverInfo } from "../net/api";
import { Connecting } from "./Connecting";
import { Notice } from "./Notice";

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
  return answers === null ? <Connecting /> : <Notice kind={answers ? "blocked" : "unreached"} />;
}
