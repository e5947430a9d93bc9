import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  plugins: [viteSingleFile()],
  define: { PUBLIC_ADDRESS: JSON.stringify(process.env.MERGE_ONCE_URL ?? "") },
  // From disk, browsers refuse module workers.
  worker: { format: "iife" },
  build: {
    modulePreload: false,
    // Older than the page supports, so that an old browser gets as far as saying so.
    target: "es2020",
  },
});
