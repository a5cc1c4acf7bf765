import {
  ATTACK_PATTERNS,
  Control,
  createRaid,
  DefeatCause,
  defaultRules,
  isCalm,
  Outcome,
  RELIC_COMBINATIONS,
  ROLES,
  resolveRules,
  step,
  Threat,
} from "@matchblade/sim";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { chaptersOf } from "./chapters.ts";
import { explainDefeat } from "./defeat.tsx";
import { ENTRIES } from "./entries.ts";
import { READING_TICKS, TipReader } from "./tip-reader.ts";
import { changeTips, readTips, tips } from "./tip-store.ts";

// The controls listen to a window as they load.
vi.mock("../controls/prompt.tsx", () => ({ Prompt: () => null }));

const STOCK_BOSSES = Object.keys(defaultRules.bosses).filter((id) => !defaultRules.bosses[id].practice);
const IDS = Object.keys(ENTRIES);
/** What fits a phone's strip for messages, counting a key as ten letters. */
const MAX_LINE_LETTERS = 85;

function wordsOf(node): string {
  if (Array.isArray(node)) return node.map(wordsOf).join("");
  return typeof node === "object" ? (node.props.action ? "Left click" : wordsOf(node.props.children)) : node;
}

function pagesOf(rules, bossId?) {
  return chaptersOf(rules, bossId).flatMap(([, pages]) => pages);
}

function newRaid(
  rules,
  bossId,
  { party = 2, difficulty = "normal" as const, role = undefined, pacts = [] as string[] } = {},
) {
  const fighters = Array.from({ length: party }, () => ({ control: Control.Human, role }));
  return createRaid({ seed: 1, bossId, difficulty, fighters, pacts }, rules);
}

/** The tip of each tick, for a party that stands still and cannot fall. */
function watch(rules, bossId, ticks, options?) {
  const raid = newRaid(rules, bossId, options);
  const reader = new TipReader(rules);
  return Array.from({ length: ticks }, () => {
    for (const fighter of raid.fighters) fighter.health = rules.fighter.health;
    step(raid, { commands: [], fighters: [] });
    const tip = reader.advance(raid);
    return {
      calm: isCalm(raid),
      minions: raid.minions.length,
      seen: tips.value.seen,
      id: tip?.id,
      line: tip && wordsOf(tip.entry.line(tip.subject)),
      threats: raid.warnings.map(({ threat }) => threat),
    };
  });
}

function hostRules(attack, more = {}) {
  return resolveRules({
    bosses: { own: { name: "Own", attacks: { only: attack }, phases: [{ adds: ["only"] }], ...more } },
  });
}

function forget(...ids) {
  changeTips({ enabled: true, seen: IDS.filter((id) => !ids.includes(id)) });
}

beforeEach(() => forget(...IDS));

describe("the codex", () => {
  test("has a short line and a page for every mechanic and role", () => {
    const pages = pagesOf({ ...defaultRules, relics: {}, pacts: {} }).filter(({ boss }) => !boss);
    expect(new Set(pages.map(({ entry }) => entry))).toEqual(new Set(Object.values(ENTRIES)));
    expect(IDS).toEqual(expect.arrayContaining([...ROLES]));
    for (const { entry, subject } of pages) {
      expect(wordsOf(entry.line(subject)), entry.title).toMatch(new RegExp(`^.{20,${MAX_LINE_LETTERS}}$`));
      expect(entry.page(subject).filter(Boolean), entry.title).not.toEqual([]);
    }
  });

  test.each(STOCK_BOSSES)("has a page for %s", (bossId) => {
    const { name, blurb } = defaultRules.bosses[bossId];
    expect(blurb).not.toBe("");
    expect(pagesOf(defaultRules).map(({ entry }) => entry.title)).toContain(name);
  });

  test("has a page for each relic and pact, a host's own too, and tells of each combination from the relic's side", () => {
    const rules = resolveRules({
      relics: { charm: { name: "Charm", blurb: "Gives {amount}.", amount: 7 }, cluster: { offered: false } },
      pacts: { gloom: { name: "Gloom", blurb: "It is dark.", heat: 4 } },
    });
    const textOf = (title, some = rules) =>
      pagesOf(some)
        .filter(({ entry }) => entry.title === title)
        .map(({ entry, subject }) => [entry.line(subject), ...entry.page(subject)].join(" "))
        .join();
    for (const { name } of [...Object.values(defaultRules.relics), ...Object.values(defaultRules.pacts)]) {
      expect(textOf(name, defaultRules), name).toMatch(/^[^{}]{40,}$/);
    }
    for (const { relic, why } of RELIC_COMBINATIONS) {
      expect(textOf(defaultRules.relics[relic].name, defaultRules)).toContain(why);
    }
    expect(textOf("Charm")).toContain("Gives 7.");
    expect(textOf("Gloom")).toContain("It is dark. Heat: 4.");
    expect(textOf("Cluster Shell")).toBe("");
    expect(textOf("Iron Heel")).not.toContain("Cluster");
  });

  test("tells of all four aspects", () => {
    expect(ENTRIES.gauges.page().join(" ")).toMatch(/Shards.*Toughness.*Soulfire.*Form/);
  });

  test("says nothing of a mechanic that the rules turn off", () => {
    const text = pagesOf(resolveRules({ weakness: { turns: 0 } })).map(({ entry }) => entry.title);
    expect(pagesOf(defaultRules).map(({ entry }) => entry.title)).toContain(ENTRIES.weakColour.title);
    expect(text).not.toContain(ENTRIES.weakColour.title);
  });
});

describe("tips", () => {
  const TIPS = IDS.filter((id) => ENTRIES[id].isOnFloor);

  test.each(ATTACK_PATTERNS)("a host's own boss's %s has one page", (pattern) => {
    const rules = hostRules({ pattern, ...(pattern === "summon" && { minion: "whelp" }) });
    const page = pagesOf(rules, "own").find(({ boss }) => boss === rules.bosses.own)!;
    expect(IDS.filter((id) => ENTRIES[id].covers?.(rules.bosses.own.attacks.only, page.subject))).toHaveLength(1);
  });

  test("show only in the clash, while their attack is on the floor", () => {
    const threats = {
      stack: Threat.Stack,
      spread: Threat.Spread,
      soak: Threat.Soak,
      grow: Threat.Grow,
      rampage: Threat.Lure,
    };
    const shown = STOCK_BOSSES.flatMap((bossId) => {
      forget(...IDS);
      return watch(defaultRules, bossId, 1600, { difficulty: "hard" }).filter(({ id }) => id);
    });
    shown.push(...watch(hostRules({ pattern: "spread" }), "own", 260).filter(({ id }) => id));
    expect(new Set(shown.map(({ id }) => id))).toEqual(new Set(TIPS));
    expect(shown.filter(({ calm }) => calm)).toEqual([]);
    const misplaced = shown.filter((tick) =>
      tick.id in threats ? !tick.threats.includes(threats[tick.id]) : !tick.minions,
    );
    expect(misplaced).toEqual([]);
  });

  test("count as read only once they have been on screen for long enough, over as many attacks as that takes", () => {
    const rules = hostRules({ pattern: "soak", cooldownTicks: 20 });
    const ticks = watch(rules, "own", 1500);
    const shown = ticks.filter(({ id }) => id === "soak");
    expect(shown.findIndex(({ seen }) => seen.includes("soak")) + 1).toBe(READING_TICKS);
    // A tip that has been read stays until its attack is over, and does not come with the next.
    const last = ticks.findLastIndex(({ id }) => id);
    expect(ticks[last + 1].threats).toEqual([]);
    expect(ticks.slice(last + 1).flatMap(({ threats }) => threats)).toContain(Threat.Soak);
  });

  test("follow the rules in play: a lone fighter's stack is a soak, and tiers are the host's", () => {
    const arena = { tumors: [{ x: 0.1, z: 0.1, tier: 1 }] };
    const first = (attack, options?) => watch(hostRules(attack, { arena }), "own", 260, options).find(({ id }) => id);
    expect(first({ pattern: "stack" }, { party: 1 }).id).toBe("soak");
    expect(first({ pattern: "grow", tier: 5, heal: 1 }).line).toContain("Gold");
    forget(...IDS);
    expect(first({ pattern: "grow" }).line).not.toContain("heal");
  });

  test.each([undefined, "junk", { version: 2, enabled: false }, { version: 1, seen: 7 }])(
    "read a stored %o as none seen",
    (stored) => {
      expect(readTips(stored)).toEqual({ enabled: true, seen: [] });
    },
  );
});

describe("a defeat", () => {
  function advice(rules, bossId, defeatCause, outcome: Outcome = Outcome.Wiped) {
    const raid = Object.assign(newRaid(rules, bossId), { defeatCause, outcome });
    raid.boss.phase = rules.bosses[bossId].phases.length - 1;
    const { why, remedies } = explainDefeat(raid, rules, { mode: "raid", event: "", pacts: [] });
    return { why, titles: remedies.map(({ title }) => title) };
  }

  test.each(STOCK_BOSSES)("by %s has its own reason and something to try, for each cause", (bossId) => {
    const all = Object.values(DefeatCause).map((cause) => advice(defaultRules, bossId, cause));
    expect(new Set(all.map(({ why }) => why)).size).toBe(all.length);
    expect(all.filter(({ titles }) => titles.length === 0)).toEqual([]);
  });

  test("to a signature is worded for the boss at hand", () => {
    const [gardener, charger, brood] = ["gardener", "charger", "brood"].map((id) =>
      advice(defaultRules, id, DefeatCause.Signature),
    );
    expect([gardener.titles, charger.titles, brood.titles]).toEqual([["Bloom"], ["Rampage"], ["Eggs"]]);
    expect([gardener.why, charger.why]).toEqual([
      expect.stringMatching(/Gardener healed/),
      expect.stringMatching(/Ironhorn crashed/),
    ]);
  });

  test("to a sigil or a mirror names it", () => {
    expect(["alchemist", "mirror"].map((id) => advice(defaultRules, id, DefeatCause.Signature))).toEqual([
      { why: expect.stringContaining("sigils"), titles: ["Sigil"] },
      { why: expect.stringContaining("mirror whole"), titles: ["Mirror"] },
    ]);
  });

  test("under pacts offers to drop the hottest, unless they are the day's or an event's", () => {
    const rules = resolveRules({ pacts: { zeal: { heat: 1 }, "no-revives": { heat: 2 } } });
    const raid = newRaid(rules, "brood", { pacts: ["zeal", "no-revives"] });
    const lost = { ...raid, defeatCause: DefeatCause.Falls };
    const own = { mode: "raid", event: "", pacts: ["zeal", "no-revives"] };
    const titles = (next) => explainDefeat(lost, raid.rules, { ...own, ...next }).remedies.map(({ title }) => title);
    expect(titles({})).toEqual(["Warnings", "No Revives"]);
    // The last is a room whose event has just ended, and taken its pacts with it.
    for (const next of [{ mode: "daily" }, { event: "cup" }, { pacts: [] }]) expect(titles(next)).toEqual(["Warnings"]);
  });
});
