export interface Stored<Value> {
  /** Null when nothing is stored, or what is stored is damaged or of another version. */
  read(): Value | null;
  write(value: Value): void;
  clear(): void;
}

type Scope = "tab" | "browser";

// Naming the storage is enough to throw where it is blocked.
const areaOf = (scope: Scope) => (scope === "tab" ? sessionStorage : localStorage);

/** Whether a seat's worth of text, written now, would outlast this page. */
export function canKeep(scope: Scope): boolean {
  const key = "cardnight.trial";
  try {
    areaOf(scope).setItem(key, " ".repeat(200));
    areaOf(scope).removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * One value kept for this tab or for this browser. Where storage is blocked or full,
 * the value lasts as long as the page. Raise `version` when its shape changes.
 */
export function stored<Value>(
  scope: Scope,
  name: string,
  isValid: (value: unknown) => value is Value,
  version = 1,
): Stored<Value> {
  const key = `cardnight.${name}.v${version}`;
  let unsaved: { value: Value | null } | null = null;

  function save(value: Value | null) {
    try {
      if (value === null) areaOf(scope).removeItem(key);
      else areaOf(scope).setItem(key, JSON.stringify(value));
      unsaved = null;
    } catch {
      unsaved = { value };
    }
  }

  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        const value: unknown = JSON.parse(areaOf(scope).getItem(key) ?? "null");
        return isValid(value) ? value : null;
      } catch {
        return null;
      }
    },
    write: save,
    clear: () => save(null),
  };
}
