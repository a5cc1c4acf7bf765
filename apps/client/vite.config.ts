import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { defineConfig, type Plugin } from "vite";

/** Writes `.br` and `.gz` beside each file, so that the server never compresses while raids are running. */
function precompress(): Plugin {
  return {
    name: "precompress",
    async writeBundle({ dir }): Promise<void> {
      if (dir === undefined) return;
      const names = (await readdir(dir, { recursive: true })).filter((name) => /\.(html|js|css|svg)$/.test(name));
      await Promise.all(
        names.map(async (name) => {
          const path = join(dir, name);
          const bytes = await readFile(path);
          await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
          // Zopfli's gzip is about 4% smaller than zlib's best. More passes only slow the build.
          await writeFile(`${path}.gz`, await gzipAsync(bytes, { numiterations: 1 }));
        }),
      );
    },
  };
}

/** Pixi registers features whether or not they are used. The arena draws only meshes, so these let the bundler drop the rest. */
const LEAN_PIXI: Plugin[] = [
  {
    name: "pixi-without-loaders",
    transform: {
      filter: { id: /pixi\.js\/lib\/(index|rendering\/init|spritesheet\/init|.*\/textureFrom)\.mjs$/ },
      handler: () => ({ moduleSideEffects: false }),
    },
  },
  {
    name: "pixi-without-sprites-and-masks",
    transform: {
      filter: { id: /pixi\.js\/lib\/.*\/SharedSystems\.mjs$/ },
      handler: (code) =>
        code.replace(/^ {2}(Sprite|AlphaMask|StencilMask|Extract|GenerateTexture)(Pipe|System),$/gm, ""),
    },
  },
];

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses let a host serve the game under any path prefix.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [LEAN_PIXI, precompress()],
  build: {
    target: "es2022",
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // A slow machine would otherwise greet a first `npm start` with a profile of the plugins.
      checks: { bundlerTimings: false },
      // The code that every page needs compresses better as one file than as the dozen that it would be split into.
      output: { codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }] } },
    },
  },
});
