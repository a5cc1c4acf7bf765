export { BadRequest, CannotRun } from "./errors.ts";
export { liveView } from "./report/live.ts";
export { renderPage } from "./report/page.ts";
export { renderSummary } from "./report/terminal.ts";
export { mergeRecordings, readRecording } from "./results/merge.ts";
export { type Results, resultsOf } from "./results/results.ts";
export { layThresholds } from "./results/thresholds.ts";
export { makePlan, type Plan, type Wishes } from "./swarm/plan.ts";
export { type Progress, type RunOptions, runBots } from "./swarm/run.ts";
