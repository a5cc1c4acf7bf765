import { gapTo, isDrafting, Outcome, tileAt, tileMiddle } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import type { Player } from "./player.ts";

/** Rules under which any match makes a bomb, and one bomb wins against a Warden that never strikes. */
export const SHORT_RAID = {
  board: { width: 9, height: 7 },
  // A calm waits for as long as the test keeps its player busy, and is over soon after their match.
  turns: { calmTicks: 20, stretchTicks: 1200, signalTicks: 5, clashTicks: 30, idleTicks: 100 },
  bombs: { sizes: [{ matchSize: 3, min: 9, max: 9 }], oneShotProtection: false, lobRangeTiles: 12 },
  bossFight: { openingTicks: 1200 },
  bosses: { practice: { heart: 2, health: 4000, attacks: { slap: { damage: 0, knockback: 0 } } } },
};

/** Server settings under which no bot plays for a player, however long a slow machine keeps them still. */
export const NO_STAND_INS = { idleSeconds: 3600 };

/** The actions that winning takes, as one input device performs them. */
export interface Hands {
  swap(pair: { from: number; to: number }): Promise<void>;
  press(action: "leap" | "bomb"): Promise<void>;
}

export function keyboardAndMouse(player: Player): Hands {
  return {
    swap: ({ from, to }) => player.dragGem(from, to),
    async press(action) {
      if (action === "bomb") await player.pointAt((await player.view()).boss);
      await player.page.keyboard.press({ leap: "Space", bomb: "KeyQ" }[action]);
    },
  };
}

/** In a calm that waits for this player, tries for a match. */
export async function workTowardsMatch(player: Player, hands: Hands): Promise<void> {
  if ((await player.fighter()).swapSpent || !(await player.seesCalm())) return;
  const swap = await player.bestSwap();
  if (swap) await hands.swap(swap);
  else if (!(await player.fighter()).swapSpent) await player.wander();
}

/**
 * Does the next of swap, pocket, lob and a swap that ends the turn. It goes by the raid's state alone, so an action that
 * was missed is repeated.
 */
async function workTowardsBlast(player: Player, hands: Hands): Promise<void> {
  const [view, fighter] = await Promise.all([player.view(), player.fighter()]);
  const bossWidth = await player.read(`session.link.rules.bosses.${view.bossId}.width`);
  // The boss stands still in the calm, so a bomb beneath it cannot be fetched.
  const bomb = view.bombs.findLast(({ tile }) => gapTo(tileMiddle(view.board, tile), view.boss, bossWidth) > 0.3);
  if (fighter.satchel.length > 0) await hands.press("bomb");
  else if (!bomb || view.bombs.some(({ lobbed }) => lobbed)) await workTowardsMatch(player, hands);
  else if (bomb.tile === tileAt(view.board, fighter.x, fighter.z)) await hands.press("leap");
  else await player.stepTowards(tileMiddle(view.board, bomb.tile));
}

/** Plays until the raid is won or, in a gauntlet, until the next draft. */
export async function winShortRaid(player: Player, hands: Hands): Promise<void> {
  await waitFor(
    "victory",
    async () => {
      const view = await player.view();
      if (view.outcome === Outcome.Victory || isDrafting(view)) return true;
      await workTowardsBlast(player, hands);
      return false;
    },
    120_000,
  );
}
