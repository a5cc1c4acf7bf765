import { tilesFromBody } from "../board/footprint.ts";
import { UNREACHABLE } from "../board/paths.ts";
import { swapsNear } from "../board/swaps.ts";
import { markChanged, tileAt, tileMiddle } from "../board/tiles.ts";
import { dropBomb } from "../bombs/fuses.ts";
import { pattern, warn } from "../bosses/attacks.ts";
import { healHeart } from "../bosses/heart.ts";
import { punish } from "../bosses/threats.ts";
import { coversTile } from "../bosses/warning-shapes.ts";
import { bossScale } from "../combat/aspects.ts";
import { distanceBetween } from "../math/numbers.ts";
import { randomPick } from "../math/random.ts";
import { ableFighters } from "../raid/roster.ts";
import { removeWhere } from "../state/state.ts";
import { DefeatCause, Gem, Shape, Threat } from "../state/view.ts";

/**
 * Circles on the gems, which stay while the boss fights on. A swap's match inside breaks one, and leaves a bomb. One that
 * closes eats the gems inside, heals the heart and hits the party. Each is drawn where a swap would match at that moment.
 */
export const sigil = pattern({
  keys: ["size", "lastTicks", "count", "countPerTeammate", "heal", "bomb", "damage", "shards", "toughness", "soulfire"],
  bossOnly: true,
  announce(attempt) {
    const { raid, attack } = attempt;
    const { board, boss } = raid;
    const lasting = { ...attempt, attack: { ...attack, windupTicks: attack.windupTicks + attack.lastTicks } };
    let places = swapsNear(board, tileAt(board, boss.x, boss.z), UNREACHABLE - 1)
      .filter(({ from }) => tilesFromBody(board, from, boss, boss.width) > 1)
      .map(({ from }) => tileMiddle(board, from));
    const count = attack.count + Math.floor(attack.countPerTeammate * Math.max(0, ableFighters(raid).length - 1));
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
    healHeart(raid, middle, attack.heal * bossScale(raid));
    punish(raid, raid.fighters, attack, DefeatCause.Signature);
  },
});
