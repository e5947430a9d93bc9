// Each entry of the browser's history holds the user's text. A long one is too slow to write at every step, so the
// entry holds a key to it, and the text lies in the browser's database.
import { type IDBPDatabase, openDB } from "idb";

const LONGEST_IN_ENTRY = 500_000;
/** As many entries as a browser keeps. */
const MOST_LONG_TEXTS = 50;
const STORE = "texts";

/** Where storage is barred or full, the texts last as long as the page. */
const passOver = () => undefined;

export class EntryTexts {
  #long = new Map<number, string>();
  #database: Promise<IDBPDatabase> | undefined;

  stateFor(text: string | undefined, isNewEntry: boolean): object {
    if (text === undefined || text.length <= LONGEST_IN_ENTRY) return { text };
    // Keys sort by age.
    const key: number = (!isNewEntry && history.state?.longText) || Date.now() + Math.random();
    if (this.#long.get(key) !== text) this.#save(key, text).catch(passOver);
    this.#long.set(key, text);
    for (const old of [...this.#long.keys()].slice(0, -MOST_LONG_TEXTS)) this.#long.delete(old);
    return { longText: key };
  }

  /** The fetching of the current entry's text, if it has one that is not at hand. */
  fetching(): Promise<void> | undefined {
    const key: number | undefined = history.state?.longText;
    return key && !this.#long.has(key) ? this.#fetch(key).catch(passOver) : undefined;
  }

  current(): string | undefined {
    const text: unknown = this.#long.get(history.state?.longText) ?? history.state?.text;
    return typeof text === "string" ? text : undefined;
  }

  #open(): Promise<IDBPDatabase> {
    this.#database ??= openDB("merge-once", 1, { upgrade: (database) => database.createObjectStore(STORE) });
    return this.#database;
  }

  async #fetch(key: number): Promise<void> {
    const text: string | undefined = await (await this.#open()).get(STORE, key);
    if (text !== undefined) this.#long.set(key, text);
  }

  async #save(key: number, text: string): Promise<void> {
    const database = await this.#open();
    const writing = database.transaction(STORE, "readwrite");
    const written = writing.store.put(text, key);
    // Otherwise it waits for the page, which a reload may end first.
    writing.commit();
    await Promise.all([written, writing.done]);
    for (const old of (await database.getAllKeys(STORE)).slice(0, -MOST_LONG_TEXTS))
      await database.delete(STORE, old);
  }
}
