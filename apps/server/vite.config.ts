import { defineConfig } from "vite";

// Builds the admin page. The server itself runs from source, or from the command's bundle.
export default defineConfig({
  root: "src/admin/page",
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { outDir: "../../../dist", emptyOutDir: true, target: "es2022", reportCompressedSize: false },
});
