import { tilesFromBody } from "../board/footprint.ts";
import { nearestTile, tileMiddle } from "../board/tiles.ts";
import { pickTile, warn } from "../bosses/attacks.ts";
import { isCaught, noteHit, punish } from "../bosses/threats.ts";
import { ableFighters } from "../combat/party.ts";
import { distanceBetween, type Point } from "../math/numbers.ts";
import { randomPick } from "../math/random.ts";
import { DefeatCause, NO_TILE, NOBODY, Shape, Threat } from "../state/codes.ts";
import type { Fighter, Hit, Warning } from "../state/entities.ts";
import type { Attempt, Behaviour, Raid } from "../state/state.ts";

/** The three marks: patterns that ask the party where to stand, not just to step aside. */

/** A soak lies this far from the boss's body, so that someone must leave the fight for it and still gets there in time. */
const SOAK_TILES = { nearest: 2, furthest: 4 };
/** Two soaks lie far enough apart that nobody stands in both. */
const SOAK_SPACING_RADII = 3;

function standing({ fighters }: Raid): Fighter[] {
  return fighters.filter(({ downed }) => !downed);
}

/** Notes who stands in a stack or a soak. A stack's own fighter always does, since it is drawn around them. */
function noteInside(raid: Raid, warning: Warning, fighter: Fighter, tick: number): void {
  if (fighter.id === warning.follows || isCaught(raid, warning, fighter, tick)) warning.hitSeats |= 1 << fighter.seat;
}

function inside({ fighters }: Raid, { hitSeats }: Warning): Fighter[] {
  return fighters.filter(({ seat }) => hitSeats & (1 << seat));
}

function mark(attempt: Attempt<"size">, threat: Threat, { x, z }: Point, follows: number = NOBODY): void {
  warn(attempt, { shape: Shape.Circle, threat, x, z, length: attempt.attack.size, follows });
}

function follow(_raid: Raid, warning: Warning, { x, z }: Point): void {
  warning.x = x;
  warning.z = z;
}

function laySoaks(attempt: Attempt<"size">, count: number): void {
  const { raid, attack } = attempt;
  const { board, boss } = raid;
  const laid: Point[] = [];
  const suits = (tile: number): boolean => {
    const distance = tilesFromBody(board, tile, boss, boss.width);
    const isApart = laid.every(
      (other) => distanceBetween(other, tileMiddle(board, tile)) >= attack.size * SOAK_SPACING_RADII,
    );
    return board.tiers[tile] === 0 && distance >= SOAK_TILES.nearest && distance <= SOAK_TILES.furthest && isApart;
  };
  while (laid.length < count) {
    const tile = pickTile(raid, suits);
    if (tile === NO_TILE) return;
    laid.push(tileMiddle(board, tile));
    mark(attempt, Threat.Soak, tileMiddle(board, tile));
  }
}

function settleSoak(raid: Raid, warning: Warning, attack: Hit): void {
  if (inside(raid, warning).length > 0) return;
  raid.events.push({ kind: "partyHit", tile: nearestTile(raid.board, warning.x, warning.z) });
  punish(raid, standing(raid), attack, DefeatCause.Marks);
}

/** There is one for each two able fighters, so the party can always spare someone. */
export const soak: Behaviour<"soak"> = {
  announce: (attempt) => laySoaks(attempt, Math.max(1, Math.floor(ableFighters(attempt.raid).length / 2))),
  touch: noteInside,
  settle: settleSoak,
};

/** `damage` is for each able fighter, and those inside share the sum. A fighter alone gets a soak instead. */
export const stack: Behaviour<"stack"> = {
  announce(attempt) {
    const party = ableFighters(attempt.raid);
    const marked = party.length > 1 && randomPick(attempt.raid.random, party);
    if (marked) mark(attempt, Threat.Stack, marked, marked.id);
    else laySoaks(attempt, 1);
  },
  follow,
  touch: noteInside,
  settle(raid, warning, attack) {
    if (warning.threat === Threat.Soak) {
      settleSoak(raid, warning, { ...attack, damage: 2 * attack.damage });
      return;
    }
    const sharing = inside(raid, warning);
    const damage = (attack.damage * Math.max(1, ableFighters(raid).length)) / sharing.length;
    punish(raid, sharing, { ...attack, damage }, DefeatCause.Marks);
  },
};

/** Each circle spares the fighter that it follows. One who is alone must step out of a circle that stays put. */
export const spread: Behaviour<"spread"> = {
  announce(attempt) {
    // One who is carried gets no circle, and so cannot hurt the others with it.
    const party = ableFighters(attempt.raid);
    for (const fighter of party) mark(attempt, Threat.Spread, fighter, party.length > 1 ? fighter.id : NOBODY);
  },
  follow,
  touch(raid, warning, fighter, tick, attack) {
    if (fighter.id === warning.follows || !isCaught(raid, warning, fighter, tick)) return;
    noteHit(raid, warning, fighter);
    punish(raid, [fighter], attack, DefeatCause.Marks);
  },
};
