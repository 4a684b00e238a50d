import { useEffect, useState } from "react";

/** The whole seconds until a time on the server's clock. */
export function useSecondsTo(at: number | null | undefined, skew: number): number {
  const left = at ? Math.max(0, at - Date.now() - skew) : 0;
  const [, redraw] = useState({});
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => redraw({}), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export const clockText = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function Clock({ label, at, skew }: { label: string; at: number; skew: number }) {
  const seconds = useSecondsTo(at, skew);
  return (
    <span role="timer">
      {label} <b>{clockText(seconds)}</b>
    </span>
  );
}
