// Serves the page, and the files of My code, on loopback.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const DIST = new URL("../../dist/", import.meta.url);

/** The terminal command's links point here. */
export const DEFAULT_PORT = 2048;

/** Port 0 takes any free one. @param {number} port */
export async function serve(port) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "").replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const isServed = /^\/(index\.html|code\/[\w-]+\.(js|txt))$/.test(path);
    const file = isServed ? await readFile(new URL(`.${path}`, DIST)).catch(() => undefined) : undefined;
    const isScript = file && path.endsWith(".js");
    response.writeHead(file ? 200 : 404, {
      "content-type": `text/${isScript ? "javascript" : file && path.endsWith(".html") ? "html" : "plain"}; charset=utf-8`,
      // A script's name changes with its contents.
      "cache-control": isScript ? "max-age=31536000, immutable" : "no-cache",
    });
    response.end(file ?? "Not found\n");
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
