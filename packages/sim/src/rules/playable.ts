import type { BossRules } from "./enemy-rules.ts";
import { underFight } from "./journey.ts";
import { overlay } from "./overlay.ts";
import { underPacts } from "./pacts.ts";
import { MINION_PATTERNS } from "./pattern-keys.ts";
import type { Rules } from "./rules.ts";

export interface Unplayable {
  path: (string | number)[];
  message: string;
}

/** Tiles beside a boss's body that a party needs in order to get around it. */
const CLEARANCE_TILES = 3;
const MAX_CATALOGUE_ENTRIES = 32;

function outOfOrder(rules: Rules): Unplayable[] {
  const found: Unplayable[] = [];
  const atMost = (path: Unplayable["path"], value: number, limitName: string, limit: number): void => {
    if (value > limit) found.push({ path, message: `${value} is above ${limitName}, which is ${limit}` });
  };
  const { bombs, melee, throws, fighter } = rules;
  atMost(["bombs", "fullRadiusTiles"], bombs.fullRadiusTiles, "radiusTiles", bombs.radiusTiles);
  atMost(["melee", "castMinTicks"], melee.castMinTicks, "castMaxTicks", melee.castMaxTicks);
  atMost(["throws", "minSpeed"], throws.minSpeed, "maxSpeed", throws.maxSpeed);
  atMost(["fighter", "eyeHeight"], fighter.eyeHeight, "height", fighter.height);
  bombs.sizes.forEach((size, index) => {
    atMost(["bombs", "sizes", index, "min"], size.min, "max", size.max);
    if (index > 0 && size.matchSize <= bombs.sizes[index - 1].matchSize) {
      found.push({ path: ["bombs", "sizes", index, "matchSize"], message: "Must be larger than in the row before" });
    }
  });
  for (const key of ["bosses", "minions", "relics", "pacts", "journey"] as const) {
    atMost([key], Object.keys(rules[key]).length, "the most entries allowed", MAX_CATALOGUE_ENTRIES);
  }
  return found;
}

/** Each order above is between two settings, so pacts that hold alone and in pairs hold in any number. */
function clashingPacts(rules: Rules): Unplayable[] {
  const ids = Object.keys(rules.pacts);
  const problemsOf = (id: string, other?: string): Unplayable[] =>
    outOfOrder(underPacts(rules, other ? [id, other] : [id])).map(({ path, message }) => ({
      path: ["pacts", id, "changes", ...path],
      message: other ? `${message}, when it is taken with the pact "${other}"` : message,
    }));
  const alone = ids.flatMap((id) => problemsOf(id));
  if (alone.length > 0) return alone;
  return ids.flatMap((id, index) => ids.slice(0, index).flatMap((other) => problemsOf(id, other)));
}

/** Finds settings that are each in range but cannot be played together. */
export function findUnplayable(rules: Rules): Unplayable[] {
  const found = outOfOrder(rules);
  for (const [id, { changes }] of found.length > 0 ? [] : Object.entries(rules.relics)) {
    for (const { path, message } of outOfOrder(overlay(rules, changes) as Rules)) {
      found.push({ path: ["relics", id, "changes", ...path], message });
    }
  }
  if (found.length === 0) found.push(...clashingPacts(rules));
  for (const [id, { attack, hatchTicks, hatchesInto }] of Object.entries(rules.minions)) {
    if (hatchTicks > 0) found.push(...unknownMinion(["minions", id, "hatchesInto"], hatchesInto, rules));
    const path = ["minions", id, "attack"];
    found.push(...shortWarning(path, attack.windupTicks, rules));
    if (!MINION_PATTERNS.includes(attack.pattern)) {
      const message = `A minion can use ${MINION_PATTERNS.slice(0, -1).join(", ")} or ${MINION_PATTERNS.at(-1)}`;
      found.push({ path: [...path, "pattern"], message });
    }
  }
  for (const [id, boss] of Object.entries(rules.bosses)) found.push(...unplayableBoss(id, boss, rules));
  return found;
}

/** Finds what keeps one of the journey's fights from being played, under rules that can be. */
export function findUnplayableFight(rules: Rules, id: string): Unplayable[] {
  const { boss } = rules.journey[id];
  if (!Object.hasOwn(rules.bosses, boss)) {
    const message = `No boss is called "${boss}"; there are: ${Object.keys(rules.bosses).join(", ")}`;
    return [{ path: ["journey", id, "boss"], message }];
  }
  return findUnplayable(underFight(rules, id)).map(({ path, message }) => ({
    path: ["journey", id, ...(path[0] === "bosses" ? ["bossChanges", ...path.slice(2)] : ["changes", ...path])],
    message,
  }));
}

function shortWarning(path: Unplayable["path"], windupTicks: number, rules: Rules): Unplayable[] {
  const least = rules.bossFight.minWarningTicks;
  if (windupTicks >= least) return [];
  return [{ path: [...path, "windupTicks"], message: `${windupTicks} is below bossFight.minWarningTicks, ${least}` }];
}

function unknownMinion(path: Unplayable["path"], id: string, rules: Rules): Unplayable[] {
  if (Object.hasOwn(rules.minions, id)) return [];
  return [{ path, message: `No minion is called "${id}"; there are: ${Object.keys(rules.minions).join(", ")}` }];
}

function unplayableBoss(id: string, boss: BossRules, rules: Rules): Unplayable[] {
  const found: Unplayable[] = [];
  const needed = Math.ceil(boss.width) + CLEARANCE_TILES;
  for (const side of ["width", "height"] as const) {
    if (rules.board[side] < needed) {
      const message = `${rules.board[side]} tiles is too small for the boss "${id}", which needs ${needed}`;
      found.push({ path: ["board", side], message });
    }
  }
  const attackIds = Object.keys(boss.attacks);
  if (attackIds.length > MAX_CATALOGUE_ENTRIES) {
    found.push({ path: ["bosses", id, "attacks"], message: `A boss has at most ${MAX_CATALOGUE_ENTRIES} attacks` });
  }
  boss.phases.forEach((phase, index) => {
    const path = ["bosses", id, "phases", index];
    if (index === 0 ? phase.heartShare !== 1 : phase.heartShare >= boss.phases[index - 1].heartShare) {
      const message = index === 0 ? "The first phase begins at 1" : "Must be lower than in the phase before";
      found.push({ path: [...path, "heartShare"], message });
    }
    phase.adds.forEach((attackId, at) => {
      if (attackIds.includes(attackId)) return;
      const message = `No attack is called "${attackId}"; this boss has: ${attackIds.join(", ") || "none"}`;
      found.push({ path: [...path, "adds", at], message });
    });
  });
  for (const [attackId, attack] of Object.entries(boss.attacks)) {
    const path = ["bosses", id, "attacks", attackId];
    found.push(...shortWarning(path, attack.windupTicks, rules));
    if ("minion" in attack) found.push(...unknownMinion([...path, "minion"], attack.minion, rules));
    if (attack.form > boss.form.max) {
      found.push({ path: [...path, "form"], message: `${attack.form} is above the boss's form.max, ${boss.form.max}` });
    }
  }
  return found;
}
