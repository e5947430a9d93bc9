// `npm start`
import { build } from "./lib/build.mjs";
import { serveAndAnnounce } from "./lib/serve.mjs";

await build();
await serveAndAnnounce();
