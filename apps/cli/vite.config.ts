import { basename, dirname, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";

const ENTRY_URL = /new URL\(\s*"(\.{1,2}\/[^"]+\.ts)",\s*import\.meta\.url,?\s*\)/g;

/**
 * Rewrites each `new URL("./worker.ts", import.meta.url)` in a source file. These name the entry files of threads, of child
 * processes and of `matchblade/sdk`. `urlOf` is given the entry's path and its name in the bundle, and returns the new URL.
 */
export function rewriteEntries(code: string, id: string, urlOf: (entry: string, fileName: string) => string): string {
  if (id.includes("/node_modules/")) return code;
  return code.replace(ENTRY_URL, (_whole, file: string) => {
    const entry = resolve(dirname(id), file);
    const fileName = `${basename(dirname(entry))}-${basename(entry, ".ts")}.js`.replace(/^src-/, "");
    return `new URL(${JSON.stringify(urlOf(entry, fileName))}, import.meta.url)`;
  });
}

function workerEntries(): Plugin {
  return {
    name: "worker-entries",
    enforce: "pre",
    transform(code: string, id: string): string | undefined {
      const rewritten = rewriteEntries(code, id, (entry, fileName) => {
        this.emitFile({ type: "chunk", id: entry, fileName });
        return `./${fileName}`;
      });
      return rewritten === code ? undefined : rewritten;
    },
  };
}

/** V8 keeps each file's text in memory, at two bytes a character if even one is outside ASCII. */
function asciiOnly(): Plugin {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return {
    name: "ascii-only",
    generateBundle(_options, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
      }
    },
  };
}

// Node refuses TypeScript under node_modules, so the package ships one bundle that holds every library too.
export default defineConfig({
  plugins: [workerEntries(), asciiOnly()],
  ssr: { noExternal: true, external: ["pg-native", "bufferutil", "utf-8-validate", "msgpackr-extract"] },
  build: {
    ssr: "src/main.ts",
    target: "node24",
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // hdr-histogram-js probes for zlib with eval, and has a fallback.
      checks: { eval: false, bundlerTimings: false },
      // Every file stays as deep in the package as src/ is, so a path to the built client is right in both.
      output: { chunkFileNames: "[name]-[hash].js", comments: false },
    },
  },
});
