import { tileAt } from "../board/tiles.ts";
import { trigger } from "../hooks/fighter-hooks.ts";
import { BOSS_ID, Control, NO_TILE } from "../state/codes.ts";
import type { Bomb, Fighter } from "../state/entities.ts";
import { refuse } from "../state/refuse.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import { isHelper } from "../state/view.ts";
import { placeBomb } from "./fuses.ts";
import { lobRefusal } from "./lob-aim.ts";

/**
 * Takes the oldest bomb off a tile, and returns its damage; 0 if there is none. Only a minion can take a lobbed one,
 * or a fighter could lob it again and again for what each lob adds.
 */
export function takeBomb(raid: Raid, tile: number, by: number): number {
  const index = raid.bombs.findIndex((bomb) => bomb.tile === tile && (!bomb.lobbed || by > BOSS_ID));
  if (index < 0) return 0;
  const [{ damage }] = raid.bombs.splice(index, 1);
  raid.events.push({ kind: "bombTaken", by, tile, damage });
  return damage;
}

function strongestFirst(first: number, second: number): number {
  return second - first;
}

/** Adds to the weakest of a fighter's pocketed bombs; with none pocketed, to the weakest that it has lobbed. Returns whether one gained. */
export function strengthen(raid: Raid, fighter: Fighter, amount: number, maxDamage: number): boolean {
  if (amount === 0) return false;
  const { satchel, id: by } = fighter;
  const [lobbed] = raid.bombs
    .filter((bomb) => satchel.length === 0 && bomb.lobbed && bomb.owner === by)
    .sort((first, second) => first.damage - second.damage);
  const before = lobbed?.damage ?? satchel.at(-1);
  const gain = before === undefined ? 0 : Math.min(amount, maxDamage - before);
  if (gain <= 0) return false;
  if (lobbed) return strengthenLobbed(raid, lobbed, gain);
  satchel[satchel.length - 1] += gain;
  satchel.sort(strongestFirst);
  raid.events.push({ kind: "bombStrengthened", by, bomb: 0, gain, damage: before + gain });
  return true;
}

export function strengthenLobbed(raid: Raid, bomb: Bomb, gain: number): true {
  bomb.damage += gain;
  raid.events.push({ kind: "bombStrengthened", by: bomb.owner, bomb: bomb.id, gain, damage: bomb.damage });
  return true;
}

/** A full satchel loses its weakest. */
function pocket(raid: Raid, { id, satchel }: Fighter, damage: number): void {
  satchel.push(damage);
  satchel.sort(strongestFirst);
  if (satchel.length > rulesOf(raid, id).bombs.satchelSize) satchel.pop();
}

/** Pockets a bomb that was not on the floor. `tile` is where it is seen to come from. */
export function giveBomb(
  raid: Raid,
  fighter: Fighter,
  amount: number,
  tile = tileAt(raid.board, fighter.x, fighter.z),
): true {
  const damage = Math.ceil(amount);
  const taker = takerFor(raid, fighter);
  pocket(raid, taker, damage);
  raid.events.push({ kind: "bombTaken", by: taker.id, tile, damage });
  return true;
}

/** Who pockets a bomb that comes to a fighter. A helper hands it to the person with the fewest. */
function takerFor(raid: Raid, fighter: Fighter): Fighter {
  if (!isHelper(raid, fighter)) return fighter;
  const people = raid.fighters.filter(({ control }) => control !== Control.Bot);
  return people.reduce((best, each) => (each.satchel.length < best.satchel.length ? each : best));
}

/** Call after each step: a fighter who has just walked onto a tile or landed on it pockets its bombs. */
export function pickUpBombs(raid: Raid, fighter: Fighter): void {
  const tile = fighter.y > 0 ? NO_TILE : tileAt(raid.board, fighter.x, fighter.z);
  if (tile === fighter.footTile) return;
  fighter.footTile = tile;
  if (fighter.downed) return;
  const taker = takerFor(raid, fighter);
  for (let damage = takeBomb(raid, tile, taker.id); damage > 0; damage = takeBomb(raid, tile, taker.id)) {
    pocket(raid, taker, damage);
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
  bomb.fuseTurns = 1;
  raid.events.push({ kind: "bombLobbed", by: fighter.id, bomb: bomb.id, tile });
  trigger(raid, fighter.id, "onLob", bomb);
}
