// Opened and dropped files, folders and ZIPs.
import { unzipSync } from "fflate";
import {
  type CodeLanguage,
  codeLanguage,
  isSubmission,
  limits,
  unmarkedEncoding,
  unsupportedLanguage,
} from "#engine";
import { LONGEST_CODE } from "../check/workspace";
import { isFault } from "../engine/fault";
import { textOf } from "../engine/file-text";
import { t } from "../text";

export interface Opened {
  path: string;
  text: string;
  language?: CodeLanguage;
  /** Why it cannot be checked. */
  problem?: string;
}

/** There are more submissions, or larger ones, than the limits allow. The message says which. */
export class TooMuch extends Error {}

/** A file, or why it could not be had. */
type Found = { path: string } & ({ file: File } | { problem: string });

export const isZip = (name: string) => /\.zip$/i.test(name);

/** A reader gives a large folder in parts. */
async function entriesOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const part = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
  return part.length > 0 ? [...part, ...(await entriesOf(reader))] : [];
}

function fileOf(entry: FileSystemEntry | File): Promise<File | undefined> {
  return new Promise((done) => {
    if (entry instanceof File) done(entry);
    else if (entry.isFile) (entry as FileSystemFileEntry).file(done, () => done(undefined));
    else done(undefined);
  });
}

/** The file, if it is the only one and starts with this text. Our own files may be far longer than a source. */
export async function loneFileWith(start: string, [entry, other]: (FileSystemEntry | File)[]) {
  const file = entry && !other ? await fileOf(entry) : undefined;
  const found = await file
    ?.slice(0, start.length)
    .text()
    .catch(() => "");
  return found === start ? file : undefined;
}

/** Where a ZIP does not mark a name as UTF-8, fflate gives its bytes. Korean Windows writes those in CP949. */
function decodedName(name: string): string {
  if (/[\u0100-\uffff]/.test(name)) return name;
  const bytes = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
  const decoded = new TextDecoder(unmarkedEncoding(bytes)).decode(bytes);
  return decoded.includes("\ufffd") ? name : decoded;
}

/** Gathers the files of one batch, within the limits. */
class Batch {
  readonly found: Found[] = [];
  #unpackedBytes = 0;

  async add(entry: FileSystemEntry | File, isInFolder = false): Promise<void> {
    if (entry instanceof File) {
      const path = entry.webkitRelativePath;
      if (!path || isSubmission(path)) await this.#addFile(path || entry.name, entry, 0);
      return;
    }
    if (isInFolder && !isSubmission(entry.name)) return;
    const path = entry.fullPath.slice(1);
    if (entry.isDirectory) {
      for (const inner of await entriesOf((entry as FileSystemDirectoryEntry).createReader()))
        await this.add(inner, true);
      return;
    }
    const file = await fileOf(entry);
    if (file) await this.#addFile(path, file, 0);
    else this.#push({ path, problem: t.value.explore.unreadableFile });
  }

  #push(found: Found): void {
    if (this.found.push(found) > limits().submissions)
      throw new TooMuch(t.value.code.tooMany(limits().submissions));
  }

  async #addFile(path: string, file: File, depth: number): Promise<void> {
    if (!isZip(path)) return this.#push({ path, file });
    if (depth === limits().zipDepth) return this.#push({ path, problem: t.value.code.zipTooDeep });
    const entries = await this.#unzip(file);
    if (!entries) return this.#push({ path, problem: t.value.code.badZip });
    for (const [name, bytes] of Object.entries(entries))
      await this.#addFile(`${path}/${decodedName(name)}`, new File([bytes], name), depth + 1);
  }

  /** An entry is unpacked into as many bytes as it declares, so the declared sizes bound the work. */
  async #unzip(file: File) {
    const { unpackedBytes } = limits();
    const tooLarge = () => new TooMuch(t.value.code.tooLarge(unpackedBytes >> 20));
    if (file.size > unpackedBytes) throw tooLarge();
    const zip = new Uint8Array(await file.arrayBuffer());
    const isWanted = ({ name }: { name: string }) => !name.endsWith("/") && isSubmission(name);
    try {
      // This first pass unpacks nothing.
      unzipSync(zip, {
        filter: (entry) => {
          if (isWanted(entry)) this.#unpackedBytes += entry.originalSize;
          return false;
        },
      });
      if (this.#unpackedBytes <= unpackedBytes) return unzipSync(zip, { filter: isWanted });
    } catch {
      return undefined;
    }
    throw tooLarge();
  }
}

async function open(found: Found): Promise<Opened> {
  const { path } = found;
  const words = t.value.code;
  if ("problem" in found) return { ...found, text: "" };
  try {
    const text = await textOf(found.file);
    const language = codeLanguage(path, text);
    if (!language) return { path, text, problem: words.noLanguage(unsupportedLanguage(path, text)) };
    return { path, text, language, problem: text.length > LONGEST_CODE ? words.tooLong : undefined };
  } catch (error) {
    const isRefusal = isFault(error) && !(error instanceof DOMException);
    return {
      path,
      text: "",
      problem: isRefusal ? t.value.faults.cause(error) : t.value.explore.unreadableFile,
    };
  }
}

/** Every submission among these, in the order of their paths. It throws `TooMuch` past a limit. */
export async function openAll(entries: (FileSystemEntry | File)[]): Promise<Opened[]> {
  const batch = new Batch();
  for (const entry of entries) await batch.add(entry);
  return Promise.all(
    batch.found.sort((a, b) => a.path.localeCompare(b.path, undefined, { numeric: true })).map(open),
  );
}
