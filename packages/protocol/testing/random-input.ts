import { blankInput, randomPick, randomWhole, swapsInReach } from "@matchblade/sim";

/** A fighter that runs about, presses buttons and now and then swaps. */
export function randomInput(random: any, raid: any, seat: number) {
  const pick = (max: number) => randomWhole(random, 0, max);
  const input = {
    ...blankInput(),
    moveX: pick(254) - 127,
    moveZ: pick(254) - 127,
    aim: pick(255),
    seenTick: raid.tick,
  };
  const charging = raid.tick % 60 > 45 ? 2 : 0;
  const [swap] = pick(9) === 0 ? swapsInReach(raid, raid.fighters[seat], raid.rules) : [];
  const { gems } = raid.board;
  const swapping = swap && {
    swapFrom: swap.from,
    swapTo: swap.to,
    swapFromGem: gems[swap.from],
    swapToGem: gems[swap.to],
  };
  return {
    ...input,
    ...swapping,
    buttons: charging | randomPick(random, [0, 0, 0, 0, 1, 4, 8, 16, 32]),
    lobTile: pick(gems.length - 1),
  };
}
