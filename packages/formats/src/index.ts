export { RETIRED_RULES, retiredRule } from "./retired-rules.ts";
