import { setFlagsFromString } from "node:v8";
import { afterAll } from "vitest";
import { clearLeftovers } from "./scratch.ts";

// Vitest ends its workers with a signal, so the clean-up cannot wait for the process's `exit` event.
afterAll(clearLeftovers);

// Node strips types with WebAssembly, and V8 can crash as it frees that code while many worker threads come and go.
setFlagsFromString("--no-wasm-code-gc");
