import { useEffect, useState } from "react";
import { tablePreview } from "../net/api";
import type { Preview } from "../net/messages";

const AGAIN_MS = 3000;

/** A visitor's socket is told of the table only once. This keeps looking, to see a door open or a seat go. */
export function usePreview(first: Preview): Preview {
  const [preview, setPreview] = useState(first);
  const finished = preview.door === "closed";
  useEffect(() => {
    if (finished) return;
    const timer = setInterval(async () => {
      if (document.hidden) return;
      const { value } = await tablePreview(first.code);
      if (value) setPreview(value);
    }, AGAIN_MS);
    return () => clearInterval(timer);
  }, [first.code, finished]);
  return preview;
}
