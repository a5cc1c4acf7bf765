import { AttackState, BOSS_ID, defaultRules, HitCause, ItemKind, rankedBossIds, Swing } from "@matchblade/sim";
import { expect, test } from "vitest";
import { playRaid } from "./index.ts";

const ASPECTS = ["shards", "toughness", "soulfire", "form"];
const named = (prefix, values) => values.map((value) => `${prefix} ${value}`);

const SYSTEMS = [
  ...named("bomb from a match of", [4, 5, 6, 7]),
  ...["cascade", "bomb pocketed", "bomb stolen", "bombLobbed", "bomb burnt down", "one-shot protection"],
  ...["heart hit through resistance", "heart hit in a stagger"],
  ...named("tier", [1, 2, 3, 4, 5, 6, 7]),
  ...named("tumor hurt by", ["bomb", "weapon", "boss"]),
  ...["tumorLayerBroken", "tumorDestroyed", "tumorDeflected"],
  ...named("swing", Object.values(Swing)),
  ...named("thrown", Object.values(ItemKind)),
  ...named("hit by", Object.values(HitCause)),
  ...["combo at its cap", "dash", "tossed", "pinned", "pulledOut"],
  ...["enemy", "fighter"].flatMap((who) => [`${who} impaled`, `${who} hit in the head`]),
  ...ASPECTS.flatMap((aspect) => [`${aspect} spent`, `${aspect} regained`]),
  ...["setUp", "guardStripped", "staggered", "revived", "crashed", "signatureBegan", "heartHealed", "healed"],
];

function namesOf(event, events, raid) {
  const has = (kind) => events.some((other) => other.kind === kind);
  const who = event.target < BOSS_ID ? "fighter" : "enemy";
  const names = {
    match: () => [
      event.cascade > 0 && "cascade",
      events.some(({ kind, tile }) => kind === "bombMade" && tile === event.tile) &&
        `bomb from a match of ${event.size}`,
    ],
    bombTaken: () => [event.by < BOSS_ID ? "bomb pocketed" : "bomb stolen"],
    heartHit: () => [
      event.amount > 0 && has("rose") && "heart hit in a stagger",
      event.amount > 0 && !has("rose") && !has("phaseBegan") && raid.boss.phase > 0 && "heart hit through resistance",
    ],
    eggCracked: () => [event.spared && "one-shot protection"],
    tumorDamaged: () => [`tumor hurt by ${has("blast") ? "bomb" : has("itemLanded") ? "weapon" : "boss"}`],
    thrown: () => [`thrown ${event.itemKind}`],
    hit: () => [`hit by ${event.cause}`],
    impaled: () => [`${who} impaled`, event.head && `${who} hit in the head`],
  };
  return names[event.kind]?.() ?? [event.kind];
}

/** Returns a watcher for one raid, which strikes out of `missing` whatever it sees. */
function strikeOut(missing) {
  let before = {};
  let burning = [];
  return (raid, events) => {
    const { fighters, board, bombs, rules } = raid;
    const seen = events.flatMap((event) => namesOf(event, events, raid));
    for (const { attackState, swing, dashSteps, stats } of fighters) {
      seen.push(attackState === AttackState.Executing && `swing ${swing}`, dashSteps > 0 && "dash");
      seen.push(stats.bestCombo >= rules.melee.comboCap && "combo at its cap");
    }
    if (events.length > 0) seen.push(...named("tier", board.tiers.filter(Boolean)));
    seen.push(events.some(({ kind, tile }) => kind === "blast" && burning.includes(tile)) && "bomb burnt down");
    for (const aspect of ASPECTS) {
      const change = fighters[0][aspect] - before[aspect];
      seen.push(change < 0 && `${aspect} spent`, change > 0 && `${aspect} regained`);
    }
    before = { ...fighters[0] };
    burning = bombs.filter(({ lobbed }) => !lobbed).map(({ tile }) => tile);
    for (const name of seen) missing.delete(name);
  };
}

test("every system of bombs, tumors and combat occurs in ordinary raids", () => {
  const bossIds = rankedBossIds(defaultRules);
  const missing = new Set(SYSTEMS);
  for (let seed = 0; seed < 30 && missing.size > 0; seed++) {
    const setup = { seed, bossId: bossIds[seed % bossIds.length], difficulty: "normal", party: 4, skill: "person" };
    playRaid(setup, defaultRules, strikeOut(missing));
  }
  expect([...missing]).toEqual([]);
});
