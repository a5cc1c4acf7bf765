export { type BenchOptions, type BenchResults, runBench } from "./bench.ts";
export { renderBench } from "./table.ts";
