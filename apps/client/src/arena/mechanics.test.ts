/** What the picture promises about a mark or a signature is checked against what the simulation then does. */
import { playRaid } from "@matchblade/bots";
import { defaultRules, type Raid, type RaidEvent, type Rules, Threat } from "@matchblade/sim";
import { expect, test } from "vitest";
import { pillarAhead } from "../bosses/charger.tsx";
import { MECHANICS } from "../bosses/index.ts";
import { signatureOf } from "../content/signatures.ts";
import { placeMarks } from "./party-marks.ts";
import { threatContent } from "./threat-styles.ts";

const BOSS_IDS = ["gardener", "charger", "brood", "alchemist", "mirror"];
const SEEDS = 4;

function watch(
  bossId: string,
  look: (raid: Raid, events: readonly RaidEvent[]) => void,
  seed = 1,
  rules: Rules = defaultRules,
) {
  playRaid({ seed, bossId, difficulty: "normal", party: 4, skill: "average" }, rules, look);
}

test("a mark goes with the fighter as drawn, and is met only when the party stands as it asks", () => {
  const places = [3, 3.5, 9, 12].map((x) => ({ x, z: 4 }));
  const fighters = places.map((_, seat) => ({ id: seat + 1, seat, x: 0, z: 0, downed: false, falls: 0 }));
  const place = (threat: number, more: object) => {
    const view = {
      tick: 0,
      fighters,
      warnings: [{ threat, x: 0, z: 4, length: 1, follows: 0, strikeTick: 9, ...more }],
    };
    const [{ x, isMet }] = placeMarks({
      view: view as any,
      rules: defaultRules,
      actors: { of: (id) => places[id - 1] },
    });
    return { x, isMet };
  };
  expect(place(Threat.Soak, { x: 6 })).toEqual({ x: 6, isMet: false });
  expect(place(Threat.Soak, { x: 8.5 })).toEqual({ x: 8.5, isMet: true });
  expect(place(Threat.Spread, { follows: 1 })).toEqual({ x: 3, isMet: false });
  expect(place(Threat.Spread, { follows: 3 })).toEqual({ x: 9, isMet: true });
  expect(place(Threat.Spread, { x: 9 })).toEqual({ x: 9, isMet: false });
  expect(place(Threat.Stack, { follows: 1 })).toEqual({ x: 3, isMet: false });
  fighters[2].downed = true;
  fighters[3].falls = defaultRules.falls.carriedAfter;
  expect(place(Threat.Stack, { follows: 1 })).toEqual({ x: 3, isMet: true });
});

test.each(BOSS_IDS)("%s begins its signature only when the bar is full", (bossId) => {
  let share = 0;
  const shares: number[] = [];
  const look = (raid: Raid, events: readonly RaidEvent[]) => {
    if (events.some(({ kind }) => kind === "signatureBegan")) shares.push(share);
    share = raid.boss.form / signatureOf(raid, raid.roster.boss)!.form;
  };
  for (let seed = 1; seed <= SEEDS && shares.length === 0; seed++) watch(bossId, look, seed);
  expect(shares.length).toBeGreaterThan(0);
  // The last of the form may arrive in the tick that spends it.
  for (const each of shares) expect(each).toBeGreaterThan(0.75);
});

test("a rampage whose lane is shown to end on a pillar does strip the guard", () => {
  const outcomes: string[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    let isPromised = false;
    watch(
      "charger",
      (raid, events) => {
        const kinds = events.map(({ kind }) => kind);
        if (isPromised && kinds.includes("partyHit")) outcomes.push("partyHit");
        else if (isPromised && kinds.includes("crashed") && kinds.includes("guardStripped"))
          outcomes.push("guardStripped");
        const attack = raid.roster.attacks[raid.boss.attack];
        const lane = raid.warnings.find(({ threat }) => threat === Threat.Charge);
        isPromised =
          attack?.pattern === "rampage" &&
          !!lane &&
          pillarAhead(raid, lane, raid.boss.width, attack.tier) !== undefined;
      },
      seed,
    );
  }
  expect(new Set(outcomes)).toEqual(new Set(["guardStripped"]));
});

test("every threat has a look of its own, in the arena or with its boss", () => {
  const looks = Object.values(Threat).map((threat) =>
    threatContent({ mechanics: MECHANICS } as any, { threat } as any),
  );
  expect(new Set(looks).size).toBe(looks.length);
});
