// Unpacks the output of `Check.java`. src/check/java/mod.rs has the format of what is inside.
import { Gunzip } from "fflate";

const RECORD_END = "\x1e";
const PROGRAM_START = "program\x1f";
/** About one program's share, which unpacks to some 10 MB. */
const PACKED_STEP = 1 << 20;

/** Each program's records in turn, since a whole class's would not fit in one string. It throws if they are damaged. */
export function* programsIn(pasted: string): Generator<string> {
  // A terminal may have wrapped its lines, or copied more than the output.
  const base64 = /MERGE-ONCE-BEGIN([^-]*)MERGE-ONCE-END/.exec(pasted)?.[1] ?? "";
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decoder = new TextDecoder();
  let unread = RECORD_END;
  const gunzip = new Gunzip((bytes) => {
    unread += decoder.decode(bytes, { stream: true });
  });
  for (let start = 0, isLast = false; !isLast; start += PACKED_STEP) {
    isLast = start + PACKED_STEP >= packed.length;
    gunzip.push(packed.subarray(start, start + PACKED_STEP), isLast);
    const [, ...programs] = unread.split(RECORD_END + PROGRAM_START);
    if (!isLast && programs.length > 0) unread = RECORD_END + PROGRAM_START + programs.pop();
    for (const records of programs) yield PROGRAM_START + records;
  }
}
