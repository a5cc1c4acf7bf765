export * from "./api.ts";
export * from "./link.ts";
