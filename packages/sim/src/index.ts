export * from "./raid/events.ts";
export * from "./raid/input.ts";
export * from "./raid/view.ts";
