// Serves the one-file page on loopback.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const PAGE = new URL("../../dist/index.html", import.meta.url);

/** The terminal command's links point here. */
export const DEFAULT_PORT = 2048;

/** Port 0 takes any free one. @param {number} port */
export async function serve(port) {
  const server = createServer(async (request, response) => {
    const isPage = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
    const page = isPage ? await readFile(PAGE).catch(() => undefined) : undefined;
    response.writeHead(page ? 200 : 404, {
      "content-type": `text/${page ? "html" : "plain"}; charset=utf-8`,
      "cache-control": "no-cache",
    });
    response.end(page ?? "Not found\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}

/** Serves on $PORT or the default port, or on a free one if that is taken, and prints the address. */
export async function serveAndAnnounce() {
  const port = Number(process.env.PORT || DEFAULT_PORT);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    console.error(`PORT must be a number from 0 to 65535, but is "${process.env.PORT}".`);
    process.exit(2);
  }
  const { url } = await serve(port).catch((error) => {
    console.error(`Port ${port} is not available (${error.code}), so the page takes another.`);
    return serve(0);
  });
  console.log(`\nMerge Once is at ${url} (Ctrl+C stops it)`);
}
