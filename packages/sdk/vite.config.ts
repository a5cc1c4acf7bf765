import { dts } from "rolldown-plugin-dts";
import { defineConfig } from "vite";

// Only the types, in one file with those of the libraries. The code is an entry of the command's bundle.
export default defineConfig({
  plugins: [dts({ dtsOnly: true, logger: { ...console, info() {}, warn() {} } })],
  oxc: { exclude: [/\.js$/, /\.d\.[cm]?ts$/] },
  ssr: { noExternal: true },
  build: {
    ssr: "src/sdk.ts",
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Nothing that is exported uses these, which could not be bundled, so their imports are dropped.
      external: [/^@colyseus\/sdk/, /\/locales\//],
      treeshake: { moduleSideEffects: false },
    },
  },
});
