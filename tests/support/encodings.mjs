const TEXT = "2\r\n4 4\r\n0 2\r\n답 16\r\n";

/** One board with the wrong claim 16, as editors save it. The claim is read only if the Korean is. */
export const ENCODED = {
  "UTF-8 with its mark": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16 LE": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  "UTF-16 BE": Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(),
  CP949: Buffer.from(TEXT.replace("답", "\xb4\xe4"), "latin1"),
};

export const SPREADSHEET = Buffer.from("PK\x03\x04\x14\x00\x06\x00");
