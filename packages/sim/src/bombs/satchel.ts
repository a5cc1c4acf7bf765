import { tileAt } from "../board/tiles.ts";
import { refuse } from "../raid/refuse.ts";
import { type Fighter, type Raid, rulesOf } from "../state/state.ts";
import { BossState, NO_TILE } from "../state/view.ts";
import { placeBomb } from "./fuses.ts";
import { lobRefusal } from "./lob-aim.ts";

/** Takes the oldest bomb off a tile, and returns its damage; 0 if there is none. */
export function takeBomb(raid: Raid, tile: number, by: number): number {
  const index = raid.bombs.findIndex((bomb) => bomb.tile === tile);
  if (index < 0) return 0;
  const [{ damage }] = raid.bombs.splice(index, 1);
  raid.events.push({ kind: "bombTaken", by, tile, damage });
  return damage;
}

/** Call after each step: a fighter who has just walked onto a tile or landed on it pockets its bombs. */
export function pickUpBombs(raid: Raid, fighter: Fighter): void {
  const tile = fighter.y > 0 ? NO_TILE : tileAt(raid.board, fighter.x, fighter.z);
  if (tile === fighter.footTile) return;
  fighter.footTile = tile;
  if (fighter.downed) return;
  const { satchel } = fighter;
  for (let damage = takeBomb(raid, tile, fighter.id); damage > 0; damage = takeBomb(raid, tile, fighter.id)) {
    satchel.push(damage);
    satchel.sort((first, second) => second - first);
    if (satchel.length > rulesOf(raid, fighter.id).bombs.satchelSize) satchel.pop();
  }
}

export function lobBomb(raid: Raid, fighter: Fighter, tile: number): void {
  const refusal = lobRefusal(raid, fighter, tile, rulesOf(raid, fighter.id));
  const ready = !refusal && raid.tick >= fighter.nextLobTick;
  const bomb = ready ? placeBomb(raid, tile, fighter.satchel[0], fighter.id) : undefined;
  if (!bomb) {
    refuse(raid, fighter, refusal ?? "lobTooSoon");
    return;
  }
  fighter.satchel.shift();
  fighter.nextLobTick = raid.tick + rulesOf(raid, fighter.id).bombs.lobIntervalTicks;
  bomb.lobbed = true;
  bomb.holdsStagger = raid.boss.state === BossState.Staggered && raid.tick < raid.boss.stateEndTick;
  raid.events.push({ kind: "bombLobbed", by: fighter.id, bomb: bomb.id, tile });
}
