import {
  abilityRefusal,
  BossState,
  type FighterView,
  gemsMatched,
  heartDamageAt,
  lobRefusal,
  type RaidEvent,
  type RaidView,
  type Rules,
  ringRadius,
  type Scene,
  type SwapOption,
  swapsInReach,
  Threat,
  tileAt,
  tileMiddle,
} from "@matchblade/sim";
import type { ComponentChildren } from "preact";
import type { Marker } from "../arena/frame.ts";
import { ENTRIES, type EntryId } from "../codex/entries.ts";
import { happened, subjectOf } from "../content/codex-entry.ts";
import { roleOf } from "../content/roles.ts";
import { device } from "../controls/controls.ts";
import { Prompt } from "../controls/prompt.tsx";

/** What a lesson can see: the present snapshot, and everything that has happened since the lesson began. */
interface LessonContext {
  view: RaidView;
  fighter: FighterView;
  rules: Rules;
  events: readonly RaidEvent[];
}

/** The one thing to do now. */
export interface Task {
  text: ComponentChildren;
  markers?: Marker[];
  /** The board that the server lays out when the task begins, and again if the player spoils it. */
  scene?: Scene;
  /** Whether the scene is still there to be used. */
  sceneStands?: boolean;
  /** The scene only gives back what was spent, so it need not wait for gems to settle. */
  refills?: boolean;
  /** Marked on the board, and taken by the swap button. */
  swap?: SwapOption;
}

export interface Lesson {
  /** A permanent id. It is stored, so that a refresh returns to the lesson. */
  id: string;
  title: string;
  /** Whether the rules have the mechanic that the lesson teaches. */
  applies?(rules: Rules): boolean;
  /** The tips to mark as read once the lesson is learnt. */
  teaches?(context: LessonContext): EntryId[];
  task(context: LessonContext): Task;
  isDone(context: LessonContext): boolean;
  praise: string;
}

function markTile({ board }: RaidView, tile: number, label: string): Marker {
  return { ...tileMiddle(board, tile), label };
}

function markBoss({ boss }: RaidView): Marker[] {
  return [{ x: boss.x, z: boss.z }];
}

function firstGoal({ board }: RaidView): Marker {
  return { x: Math.floor(board.width * 0.7) + 0.5, z: Math.floor(board.height * 0.65) + 0.5, label: "Here" };
}

function howToSwap(): ComponentChildren {
  if (device.value !== "keyboard") {
    return (
      <>
        Press <Prompt action="takeSwap" /> to swap the marked gems.
      </>
    );
  }
  return (
    <>
      <kbd>Right drag</kbd> one marked gem onto the other, or press <Prompt action="takeSwap" />.
    </>
  );
}

function swapTask(context: LessonContext, scene: Scene, suits: (swap: SwapOption) => boolean, why: string): Task {
  const { view, fighter, rules } = context;
  const swap = swapsInReach(view, fighter, rules).find(suits);
  // Wait for the next turn only if the player wasted their swap on this task. A new scene gives the swap back.
  const latest = context.events.findLast(({ kind }) => ["swap", "passed", "bombTaken"].includes(kind));
  const isWasted = fighter.swapSpent && latest !== undefined && latest.kind !== "bombTaken";
  const layout = { scene, sceneStands: swap !== undefined, swap };
  if (isWasted) return { ...layout, text: "Your swap is spent. Wait for the next turn." };
  if (swap === undefined) return { ...layout, text: "Stand still. Gems to match are on their way." };
  return {
    ...layout,
    text: (
      <>
        {howToSwap()} {why}
      </>
    ),
  };
}

function weakMatchTask(context: LessonContext): Task {
  const why = "Bright gems are the boss's weak colour.";
  const { board, boss } = context.view;
  return swapTask(context, "weakMatch", (swap) => gemsMatched(board, swap, boss.weakGem) > 0, why);
}

/** The task that leads the player to pocket a bomb, whatever state the board is in. */
function fetchBombTask(context: LessonContext, why: string): Task {
  const bomb = context.view.bombs.at(-1);
  if (bomb === undefined) return swapTask(context, "match4", ({ size }) => size >= 4, why);
  return {
    text:
      bomb.tile === tileAt(context.view.board, context.fighter.x, context.fighter.z) ? (
        <>
          The bomb is under your feet. <Prompt action="jump" /> and land on it to pocket it.
        </>
      ) : (
        "Walk onto the bomb to pocket it, before it goes off."
      ),
    markers: [markTile(context.view, bomb.tile, "Pick up")],
  };
}

function bombTheBossTask(context: LessonContext, why: string): Task {
  const { view, fighter, rules } = context;
  const lobbed = view.bombs.filter((bomb) => bomb.lobbed);
  if (lobbed.some(({ tile, damage }) => heartDamageAt(view, tile, damage, rules) > 0)) {
    return {
      text: (
        <>
          Stand clear. <Prompt action="pass" /> hurries the fuse.
        </>
      ),
    };
  }
  if (fighter.satchel.length === 0) {
    const task = fetchBombTask(context, why);
    const isOnIt = lobbed.at(-1)?.tile === tileAt(view.board, fighter.x, fighter.z);
    return lobbed.length > 0 && !isOnIt ? { ...task, text: "It missed. Walk onto it to try again." } : task;
  }
  const markers = markBoss(view);
  if (lobRefusal(view, fighter, tileAt(view.board, view.boss.x, view.boss.z), rules)) {
    return { text: "Carry your bomb closer to the boss.", markers };
  }
  return {
    text:
      device.value === "keyboard" ? (
        <>
          Point at the boss and press <Prompt action="lob" /> to lob your bomb under it.
        </>
      ) : (
        <>
          Press <Prompt action="lob" /> to lob your bomb under the boss.
        </>
      ),
    markers,
  };
}

const FOUR_MAKES_A_BOMB = "A match of four or more leaves a bomb.";

export const LESSONS: readonly Lesson[] = [
  {
    id: "move",
    title: "Move",
    task: ({ view }) => ({
      text: (
        <>
          Walk to the ring with <Prompt action="move" />. <Prompt action="dash" /> dashes.
        </>
      ),
      markers: [firstGoal(view)],
    }),
    isDone: ({ view, fighter }) => Math.hypot(fighter.x - firstGoal(view).x, fighter.z - firstGoal(view).z) < 0.9,
    praise: "You stand on the board, and swap the gems near you.",
  },
  {
    id: "match-three",
    title: "Match three",
    task: (context) => swapTask(context, "match3", () => true, "You get one swap each turn."),
    teaches: () => ["swaps"],
    isDone: (context) => happened(context, "swap"),
    praise: "Each colour refills the gauge that bears its gem.",
  },
  {
    id: "strengthen-a-bomb",
    title: "Strengthen a bomb",
    applies: ENTRIES.weakColour.applies,
    teaches: () => ["weakColour"],
    task: (context) =>
      context.fighter.satchel.length === 0 ? fetchBombTask(context, FOUR_MAKES_A_BOMB) : weakMatchTask(context),
    isDone: ({ view, events }) =>
      events.some(
        (event, index) =>
          event.kind === "bombStrengthened" &&
          events.slice(0, index).some((match) => match.kind === "match" && match.gem === view.boss.weakGem),
      ),
    praise: "The weak colour strengthens a bomb that you carry.",
  },
  {
    id: "break-its-guard",
    title: "Break its guard",
    teaches: () => ["guard"],
    task: ({ view }) => ({
      text: (
        <>
          Go to the boss and swing with <Prompt action="attack" /> until its guard is gone.
        </>
      ),
      markers: markBoss(view),
    }),
    isDone: ({ view }) => view.boss.state === BossState.Staggered,
    praise: "A staggered boss stands still, and has no defence against bombs.",
  },
  {
    id: "bomb-its-heart",
    title: "Bomb its heart",
    teaches: () => ["bombs"],
    task: (context) => bombTheBossTask(context, FOUR_MAKES_A_BOMB),
    isDone: ({ events }) =>
      events.some((event) => event.kind === "heartHit" && (event.amount > 0 || event.spared === 1)),
    praise: "Only bombs hurt the heart. Blades make the opening.",
  },
  {
    id: "jump-the-wave",
    title: "Jump the wave",
    teaches: () => ["strikes", "waves"],
    task: ({ view }) => ({
      text: (
        <>
          Red shapes warn of a blow: step out. Amber ones run along the floor: <Prompt action="jump" /> over this ring.
        </>
      ),
      scene: "attack",
      sceneStands: view.warnings.some(({ threat }) => threat === Threat.Wave),
    }),
    isDone: ({ view, fighter, rules }) =>
      fighter.y > rules.bossFight.jumpableHeight &&
      view.warnings.some(
        (wave) =>
          wave.threat === Threat.Wave &&
          view.tick > wave.strikeTick &&
          Math.abs(ringRadius(wave, view.tick) - Math.hypot(fighter.x - wave.x, fighter.z - wave.z)) < 0.5,
      ),
    praise: "Every attack shows on the floor first.",
  },
  {
    id: "throw-your-weapon",
    title: "Throw your weapon",
    applies: ({ tumors }) => tumors.sources.includes("special-weapon"),
    teaches: () => ["throws", "tumors"],
    task({ view, fighter, rules }) {
      const tile = view.board.tiers.findIndex((tier) => tier > 0);
      const attack = <Prompt action="attack" />;
      const howToThrow = {
        keyboard: <>Point at it, hold {attack} and let go.</>,
        gamepad: <>Aim with the right stick, hold {attack} and let go.</>,
        touch: <>Hold {attack}, slide your thumb towards it and let go.</>,
      };
      return {
        text: <>Tumors block the board, and swings bounce off. {howToThrow[device.value]}</>,
        markers: tile < 0 ? [] : [markTile(view, tile, "Throw")],
        scene: "tumor",
        sceneStands: tile >= 0 && fighter.soulfire >= rules.throws.soulfire,
        refills: true,
      };
    },
    isDone: (context) => happened(context, "tumorLayerBroken"),
    praise: "Throws cost soulfire, and strip armour.",
  },
  {
    id: "use-your-ability",
    title: "Use your ability",
    teaches: ({ fighter }) => [roleOf(fighter) ?? []].flat(),
    task(context) {
      const { view, fighter, rules } = context;
      const role = roleOf(fighter);
      if (fighter.freeSwap) return { text: "Now swap any two unlike gems near you." };
      return {
        text: role && ENTRIES[role].line(subjectOf(view, rules)),
        scene: "ability",
        sceneStands: abilityRefusal(view, fighter, rules) === undefined,
        refills: true,
      };
    },
    isDone: (context) => happened(context, "abilityUsed") && !context.fighter.freeSwap,
    praise: "Each role has its own. It costs form and soulfire.",
  },
  {
    id: "finish-it",
    title: "Finish it",
    // Whenever there is a bomb to win with, the task has no scene of its own, and this one lets the heart break.
    task: (context) => ({
      scene: "finale",
      sceneStands: true,
      ...bombTheBossTask(context, "One more bomb will do it."),
    }),
    // The victory ends this lesson.
    isDone: () => false,
    praise: "",
  },
];
