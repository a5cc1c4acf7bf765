import {
  ATTACK_PATTERNS,
  Control,
  createRaid,
  DefeatCause,
  defaultRules,
  Outcome,
  RELIC_COMBINATIONS,
  ROLES,
  resolveRules,
  step,
  Threat,
} from "@matchblade/sim";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { readStored } from "../preferences/storage.ts";
import { chaptersOf } from "./chapters.ts";
import { explainDefeat } from "./defeat.tsx";
import { ENTRIES } from "./entries.ts";
import { READING_TICKS, TipQueue } from "./tip-queue.ts";
import { changeTips, readTips } from "./tip-store.ts";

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
  const queue = new TipQueue(rules);
  return Array.from({ length: ticks }, () => {
    for (const fighter of raid.fighters) fighter.health = rules.fighter.health;
    const events = step(raid, { commands: [], fighters: [] });
    const tip = queue.advance(raid, 0, events);
    return {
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

  test.each(STOCK_BOSSES)("has a page for %s, whose line is shown in its raid", (bossId) => {
    const { name, blurb } = defaultRules.bosses[bossId];
    expect(blurb).not.toBe("");
    expect(pagesOf(defaultRules).map(({ entry }) => entry.title)).toContain(name);
    forget();
    expect(watch(defaultRules, bossId, 1)[0].line).toBe(blurb);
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
  test.each(ATTACK_PATTERNS)("explain a host's own boss's %s by the time that it is over", (pattern) => {
    const rules = hostRules({ pattern, ...(pattern === "summon" && { minion: "whelp" }) });
    const page = pagesOf(rules, "own").find(({ boss }) => boss === rules.bosses.own)!;
    const ids = IDS.filter((id) => ENTRIES[id].covers?.(rules.bosses.own.attacks.only, page.subject));
    expect(ids).toHaveLength(1);
    forget(...ids);
    expect(watch(rules, "own", 300).map(({ id }) => id)).toContain(ids[0]);
  });

  test.each(ROLES)("tell a %s of its own gift alone", (role) => {
    forget(...ROLES);
    const raid = newRaid(defaultRules, "practice", { role });
    expect(new TipQueue(defaultRules).advance(raid, 0, [])?.id).toBe(role);
  });

  test("show a mark ahead, and again as it is laid, cutting short a tip that is then shown again", () => {
    const rules = resolveRules({
      turns: { calmTicks: 80, stretchTicks: 0, clashTicks: 600 },
      bossFight: { openingTicks: 200 },
      bosses: { own: { attacks: { only: { pattern: "soak", cooldownTicks: 100 } }, phases: [{ adds: ["only"] }] } },
    });
    forget("soak", "guard");
    const ticks = watch(rules, "own", 800);
    const order = ticks.map(({ id }) => id).filter((id, at, all) => id && id !== all[at - 1]);
    expect(order).toEqual(["soak", "guard", "soak", "guard"]);
    expect(ticks.find(({ threats }) => threats.includes(Threat.Soak))?.id).toBe("soak");
    expect(readTips(readStored("tips")).seen).toEqual(expect.arrayContaining(["soak", "guard"]));
    expect(watch(rules, "own", 300).filter(({ id }) => id)).toEqual([]);
  });

  test("follow the rules in play: a lone fighter's stack is a soak, easy has no marks, and tiers are the host's", () => {
    forget("soak", "stack", "grow");
    expect(watch(hostRules({ pattern: "stack" }), "own", 1, { party: 1 })[0].id).toBe("soak");
    expect(watch(hostRules({ pattern: "grow", tier: 5, heal: 1 }), "own", 1)[0].line).toContain("Gold");
    expect(watch(hostRules({ pattern: "grow" }), "own", 1)[0].line).not.toContain("heal");
    const onEasy = watch(hostRules({ pattern: "soak", from: "normal" }), "own", READING_TICKS, { difficulty: "easy" });
    expect(onEasy.filter(({ id }) => id)).toEqual([]);
  });

  test("name a raid's pacts, and a relic when the player's own fires", () => {
    changeTips({ seen: [...IDS, "boss:gardener"] });
    const raid = newRaid(defaultRules, "gardener", { pacts: ["famine"] });
    const queue = new TipQueue(raid.rules);
    const tipAt = (tick, by) =>
      queue.advance({ ...raid, tick }, 0, [{ kind: "relicFired", by, relic: 0, tile: 0 }])?.id;
    expect([tipAt(0, 2), tipAt(200, 2), tipAt(400, 2), tipAt(600, 1)]).toEqual([
      "pact:famine",
      undefined,
      undefined,
      "relic:flint",
    ]);
  });

  test("promise no revive under No Revives", () => {
    const tipFor = (seat, pacts) => {
      changeTips({
        seen: [...IDS.filter((id) => id !== "falls" && id !== "rallying"), "boss:brood", "pact:no-revives"],
      });
      const raid = newRaid(defaultRules, "brood", { pacts });
      raid.fighters[0].downed = true;
      return new TipQueue(raid.rules).advance(raid, seat, [])?.id;
    };
    expect([tipFor(0, []), tipFor(1, [])]).toEqual(["rallying", "falls"]);
    expect([tipFor(0, ["no-revives"]), tipFor(1, ["no-revives"])]).toEqual([undefined, undefined]);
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
    const { why, remedies } = explainDefeat(raid, rules);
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
    expect([gardener.titles, charger.titles, brood.titles]).toEqual([["Bloom"], ["Rampage"], ["Eggs", "Thieves"]]);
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

  test("under pacts offers to drop the hottest, unless they are the day's", () => {
    const rules = resolveRules({ pacts: { zeal: { heat: 1 }, "no-revives": { heat: 2 } } });
    const raid = newRaid(rules, "brood", { pacts: ["zeal", "no-revives"] });
    const titles = (more) => explainDefeat({ ...raid, ...more }, raid.rules).remedies.map(({ title }) => title);
    expect(titles({ defeatCause: DefeatCause.Falls })).toEqual(["Warnings", "No Revives"]);
    expect(titles({ defeatCause: DefeatCause.Falls, dailyDay: 9 })).toEqual(["Warnings"]);
  });
});
