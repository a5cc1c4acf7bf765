import {
  blankInput,
  Control,
  createRaid,
  createRandom,
  defaultRules,
  type Raid,
  type RaidSetup,
  randomPick,
  randomWhole,
  type StepInputs,
  swapsInReach,
} from "@matchblade/sim";

export function newRaid(setup: Partial<RaidSetup> = {}, rules = defaultRules): Raid {
  const fighters = [{ control: Control.Human }, { control: Control.Human }] as const;
  return createRaid({ seed: 7, bossId: "gardener", difficulty: "easy", fighters: [...fighters], ...setup }, rules);
}

/** Varied inputs that depend only on the raid's state: bursts, gaps, swaps, every button, and now and then a command. */
export function restlessInputs(raid: Raid): StepInputs {
  const random = createRandom(raid.tick);
  return {
    commands: raid.tick % 97 === 5 ? [{ kind: "control", seat: 0, control: Control.Human }] : [],
    fighters: raid.fighters.map((fighter) =>
      Array.from({ length: randomPick(random, [1, 1, 1, 1, 0, 2]) }, () => {
        const heading = createRandom(Math.floor(raid.tick / 12) * 4 + fighter.seat);
        const input = {
          ...blankInput(),
          moveX: randomWhole(heading, -127, 127),
          moveZ: randomWhole(heading, -127, 127),
          aim: randomWhole(heading, 0, 255),
          buttons: randomWhole(random, 0, 9) === 0 ? randomWhole(random, 0, 63) : 0,
          seenTick: Math.max(0, raid.tick - randomWhole(random, 2, 3)),
        };
        const [swap] = raid.tick % 30 === fighter.seat ? swapsInReach(raid, fighter, raid.rules) : [];
        if (!swap) return input;
        const { gems } = raid.board;
        return {
          ...input,
          swapFrom: swap.from,
          swapTo: swap.to,
          swapFromGem: gems[swap.from],
          swapToGem: gems[swap.to],
        };
      }),
    ),
  };
}
