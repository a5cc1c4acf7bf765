import type { Entry } from "../content/codex-entry.ts";
import { SIGILS } from "./alchemist.tsx";
import { CLUTCH } from "./brood.tsx";
import { RAMPAGE } from "./charger.tsx";
import { BLOOM } from "./gardener.tsx";
import type { Mechanic } from "./mechanic.ts";
import { MIRROR } from "./mirror.tsx";

/** Each boss's own mechanic, in the order of their tips' priority. */
export const MECHANICS: readonly Mechanic[] = [BLOOM, RAMPAGE, SIGILS, MIRROR, CLUTCH];

export const BOSS_ENTRIES: Record<string, Entry> = Object.assign({}, ...MECHANICS.map(({ entries }) => entries));
