import { tilesFromBody } from "../../board/footprint.ts";
import { UNREACHABLE } from "../../board/paths.ts";
import { swapsNear } from "../../board/swaps.ts";
import { markChanged, tileAt, tileMiddle } from "../../board/tiles.ts";
import { dropBomb } from "../../bombs/fuses.ts";
import { healHeart } from "../../bombs/heart.ts";
import { warn } from "../../bosses/attacks.ts";
import { punish } from "../../bosses/threats.ts";
import { coversTile } from "../../bosses/warning-shapes.ts";
import { ableFighters, heartScale } from "../../combat/party.ts";
import { distanceBetween } from "../../math/numbers.ts";
import { randomPick } from "../../math/random.ts";
import { DefeatCause, Gem, Shape, Threat } from "../../state/codes.ts";
import { type Behaviour, removeWhere } from "../../state/state.ts";
import { isHelper } from "../../state/view.ts";
import { type BossData, type MinionData, SIGNATURE, SOAK, SPREAD, STACK, WAVE } from "./common.ts";
export const alchemist: BossData = {
  name: "The Alchemist",
  blurb: "Draws sigils on the gems. Make a match inside each one before it closes.",
  look: "alchemist",
  width: 1.7,
  heart: 39,
  health: 620,
  enrageTicks: 4800,
  arena: {
    look: "laboratory",
    tumors: [
      { x: 0.12, z: 0.3, tier: 3 },
      { x: 0.88, z: 0.3, tier: 3 },
    ],
    decorations: [
      { kind: "item_display", x: 0.03, z: 0.04 },
      { kind: "glow_item_frame", x: 0.97, z: 0.04 },
      { kind: "text_display", x: 0.97, z: 0.96 },
    ],
  },
  phases: [
    {
      heartShare: 1,
      resistancePercent: 0,
      sowTiers: [1, 2],
      adds: ["ladle", "flasks", "dross", "transmute", "crucible", "quicksilver"],
    },
    {
      heartShare: 0.66,
      resistancePercent: 25,
      sowTiers: [2, 2, 3],
      adds: ["decant", "fumes", "retorts", "vitriol"],
      restTicks: 12,
    },
    {
      heartShare: 0.33,
      resistancePercent: 50,
      sowTiers: [2, 3, 3, 5],
      adds: ["backfire"],
      restTicks: 8,
    },
  ],
  attacks: {
    ladle: { pattern: "sweep", range: 1.8, size: 3.1, arcDegrees: 130, windupTicks: 19, weight: 3, damage: 35 },
    flasks: { pattern: "slam", at: "everyone", size: 1.2, windupTicks: 26, cooldownTicks: 110, weight: 2, damage: 34 },
    dross: { pattern: "sow", count: 1, countPerTeammate: 0.7, windupTicks: 30, cooldownTicks: 260, weight: 6 },
    decant: { pattern: "summon", minion: "homunculus", countPerTeammate: 0.7, cooldownTicks: 500, weight: 6 },
    quicksilver: WAVE,
    backfire: { pattern: "burst", size: 2.4, windupTicks: 26, cooldownTicks: 160, weight: 2, damage: 39 },
    vitriol: { pattern: "cross", from: "hard", at: "everyone", width: 1.1, cooldownTicks: 120, weight: 4, damage: 38 },
    transmute: {
      ...SIGNATURE,
      pattern: "sigil",
      size: 1.5,
      lastTicks: 230,
      countPerTeammate: 0.4,
      heal: 1.5,
      bomb: 1,
      damage: 23,
    },
    crucible: STACK,
    fumes: { ...SPREAD, from: "hard", size: 2.5, damage: 40 },
    retorts: { ...SOAK, damage: 26 },
  },
};

export const homunculus: MinionData = {
  name: "Homunculus",
  look: "homunculus",
  width: 0.7,
  height: 1,
  speed: 0.09,
  keepAway: 3,
  health: 100,
  attack: { pattern: "slam", range: 6, size: 1.1, windupTicks: 22, cooldownTicks: 70, damage: 22, knockback: 0.2 },
};

/**
 * Circles on the gems, which stay while the boss fights on. A swap's match inside breaks one, and leaves a bomb. One that
 * closes eats the gems inside, heals the heart and hits the party. Each is drawn where a swap would match at that moment.
 */
export const sigil: Behaviour<"sigil"> = {
  persists: () => true,
  spansTurns: true,
  announce(attempt) {
    const { raid, attack } = attempt;
    const { board, boss } = raid;
    const lasting = { ...attempt, attack: { ...attack, windupTicks: attack.windupTicks + attack.lastTicks } };
    let places = swapsNear(board, tileAt(board, boss.x, boss.z), UNREACHABLE - 1)
      .filter(({ from }) => tilesFromBody(board, from, boss, boss.width) > 1)
      .map(({ from }) => tileMiddle(board, from));
    const readers = ableFighters(raid).filter((fighter) => !isHelper(raid, fighter)).length;
    const count = attack.count + Math.floor(attack.countPerTeammate * Math.max(0, readers - 1));
    for (let drawn = 0; drawn < count && places.length > 0; drawn++) {
      const place = randomPick(raid.random, places);
      warn(lasting, { shape: Shape.Circle, threat: Threat.Sigil, ...place, length: attack.size });
      places = places.filter((other) => distanceBetween(other, place) > 2 * attack.size);
    }
  },
  match(raid, warning, swapper, { tiles }, attack) {
    const { board } = raid;
    const tile = tiles.find((member) => coversTile(warning, board, member));
    if (tile === undefined || raid.tick > warning.strikeTick) return;
    removeWhere(raid.warnings, (other) => other === warning);
    raid.events.push({ kind: "sigilBroken", by: swapper.id, tile: tileAt(board, warning.x, warning.z) });
    if (attack.bomb > 0) dropBomb(raid, tile, attack.bomb, swapper.id);
  },
  strike(raid, warning, attack) {
    const { board } = raid;
    const middle = tileAt(board, warning.x, warning.z);
    raid.events.push({ kind: "sigilClosed", tile: middle });
    for (const [tile, gem] of board.gems.entries()) {
      if (gem === Gem.None || !coversTile(warning, board, tile)) continue;
      board.gems[tile] = Gem.None;
      raid.events.push({ kind: "gemCleared", tile, gem });
    }
    markChanged(board);
    healHeart(raid, middle, attack.heal * heartScale(raid));
    punish(raid, raid.fighters, attack, DefeatCause.Signature);
  },
};
