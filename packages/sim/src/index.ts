export * from "./raid/events.ts";
export * from "./raid/input.ts";
export * from "./raid/view.ts";
export { ATTACK_PATTERNS, type AttackRules, type BossRules, type MinionRules } from "./rules/enemy-rules.ts";
export { defaultRules, type Rules, resolveRules, rulesSchema } from "./rules/rules.ts";
