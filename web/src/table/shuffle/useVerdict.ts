import { useEffect, useState } from "react";
import { checkSeed, type Verdict } from "./checks";

/** Whether a seed gives a hash. Null until there are both. */
export function useVerdict(seed?: string, hash?: string | null): Verdict | null {
  const [answer, setAnswer] = useState<{ seed: string; hash: string; verdict: Verdict } | null>(null);
  useEffect(() => {
    if (seed === undefined || !hash) return;
    let wanted = true;
    void checkSeed(seed, hash).then((verdict) => wanted && setAnswer({ seed, hash, verdict }));
    return () => {
      wanted = false;
    };
  }, [seed, hash]);
  if (seed === undefined || !hash) return null;
  return answer?.seed === seed && answer.hash === hash ? answer.verdict : "waiting";
}
