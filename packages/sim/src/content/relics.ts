import type { FighterChanges } from "../rules/relic-rules.ts";
import type { Hooks } from "./hooks.ts";

interface RelicDefinition {
  /** These three become its settings, under `rules.relics`, where a host can add relics that need no hooks. */
  name: string;
  blurb: string;
  changes?: FighterChanges;
  hooks?: Hooks;
}

/** The stock relics, by id. There are none yet. */
export const RELIC_DEFINITIONS: Record<string, RelicDefinition> = {};
