// Browser storage, where there is any. Stored values are promised to open in every later release.

/** The stored object's fields, each still to be checked. */
export function load(key: string): Record<string, unknown> {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "{}");
    return typeof stored === "object" && stored !== null ? { ...stored } : {};
  } catch {
    return {};
  }
}

/** Changes some fields and keeps the rest, which a later release may have written. */
export function save(key: string, fields: object): void {
  try {
    localStorage.setItem(key, JSON.stringify({ version: 1, ...load(key), ...fields }));
  } catch {
    // Storage is off or full. The page works without it.
  }
}
