// Opened and dropped files, as one text.
import { checkFile, type Fault, fileHeading, limits, unmarkedEncoding } from "#engine";
import { isFault } from "../../engine/fault";

/** A file that could not be opened. It has no fault if the browser itself could not read it. */
export interface Refusal {
  name: string;
  fault?: Fault;
}

export async function textOf(file: File): Promise<string> {
  const start = file.slice(0, limits().textBytes);
  const encoding = unmarkedEncoding(new Uint8Array(await start.arrayBuffer()));
  // Unlike TextDecoder, a FileReader lets a byte-order mark overrule the encoding.
  const reader = new FileReader();
  await new Promise((done, fail) => {
    [reader.onload, reader.onerror] = [done, fail];
    reader.readAsText(start, encoding);
  });
  checkFile(String(reader.result), file.size);
  return String(reader.result);
}

export async function joinFiles(files: File[]): Promise<{ text?: string; refusals: Refusal[] }> {
  const [parts, refusals]: [string[], Refusal[]] = [[], []];
  for (const file of files) {
    try {
      const text = await textOf(file);
      parts.push(files.length > 1 ? fileHeading(file.name) + text : text);
    } catch (error) {
      refusals.push({
        name: file.name,
        fault: isFault(error) && !(error instanceof DOMException) ? error : undefined,
      });
    }
  }
  return { text: parts.length > 0 ? parts.join("\n") : undefined, refusals };
}
