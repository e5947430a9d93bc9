// Browser storage, where there is any. Stored values are promised to open in every later release.

/** By name, since merely reading either property throws where storage is off. */
type Area = "localStorage" | "sessionStorage";

/** The stored object's fields, each still to be checked. */
export function load(key: string, area: Area = "localStorage"): Record<string, unknown> {
  try {
    const stored: unknown = JSON.parse(window[area].getItem(key) ?? "{}");
    return typeof stored === "object" && stored !== null ? { ...stored } : {};
  } catch {
    return {};
  }
}

/** Changes some fields and keeps the rest, which a later release may have written. */
export function save(key: string, fields: object, area: Area = "localStorage"): void {
  try {
    window[area].setItem(key, JSON.stringify({ version: 1, ...load(key, area), ...fields }));
  } catch {
    // Storage is off or full. The page works without it.
  }
}
