/** One file of a pack. */
export async function unpack(file: Blob | undefined): Promise<ArrayBuffer> {
  const letters = atob((await file?.text()) ?? "");
  // Many times faster than Uint8Array.from, which matters at 30 MB.
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export const unpackText = async (file: Blob | undefined) => new TextDecoder().decode(await unpack(file));
