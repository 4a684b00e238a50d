export interface Stored<Value> {
  /** Null when nothing is stored, or what is stored is damaged or of another version. */
  read(): Value | null;
  write(value: Value): void;
  clear(): void;
}

/**
 * One value kept for this tab or for this browser. Where storage is blocked or full,
 * the value lasts as long as the page. Raise `version` when its shape changes.
 */
export function stored<Value>(
  scope: "tab" | "browser",
  name: string,
  isValid: (value: unknown) => value is Value,
  version = 1,
): Stored<Value> {
  const key = `cardnight.${name}.v${version}`;
  // Naming the storage is enough to throw where it is blocked.
  const area = () => (scope === "tab" ? sessionStorage : localStorage);
  let unsaved: { value: Value | null } | null = null;

  function save(value: Value | null) {
    try {
      if (value === null) area().removeItem(key);
      else area().setItem(key, JSON.stringify(value));
      unsaved = null;
    } catch {
      unsaved = { value };
    }
  }

  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        const value: unknown = JSON.parse(area().getItem(key) ?? "null");
        return isValid(value) ? value : null;
      } catch {
        return null;
      }
    },
    write: save,
    clear: () => save(null),
  };
}
