import { useCallback, useLayoutEffect, useRef } from "react";

/** One unchanging function that calls the latest `handler`, so that the slots it is given to are not redrawn. */
export function useSteady<Value>(handler: (value: Value) => void): (value: Value) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((value) => latest.current(value), []);
}
