// `npm start`
import { build } from "./lib/build.mjs";
import { serveAndAnnounce } from "./lib/serve.mjs";

build();
await serveAndAnnounce();
