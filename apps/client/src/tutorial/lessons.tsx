import {
  BossState,
  type FighterView,
  type RaidEvent,
  type RaidView,
  type Rules,
  ringRadius,
  type Scene,
  swapsInReach,
  Threat,
  tileAt,
  tileMiddle,
} from "@matchblade/sim";
import type { ComponentChildren } from "preact";
import type { Marker } from "../arena/frame.ts";
import { device } from "../controls/controls.ts";
import { Prompt } from "../controls/prompt.tsx";

/** What a lesson can see: the present snapshot, and everything that has happened since the lesson began. */
export interface LessonContext {
  view: RaidView;
  fighter: FighterView;
  rules: Rules;
  events: readonly RaidEvent[];
}

/** The one thing to do now. */
export interface Task {
  text: ComponentChildren;
  markers?: Marker[];
  /** Laid out when the task begins, and again if the player has spoilt it. */
  scene?: Scene;
  /** Whether the scene is still there to be used. */
  sceneStands?: boolean;
  /** Shows the largest swap in reach. */
  hint?: boolean;
}

export interface Lesson {
  /** Stored, so that a refresh returns to the lesson. */
  id: string;
  title: string;
  /** Refills the boss and the player first. */
  fresh?: boolean;
  task(context: LessonContext): Task;
  isDone(context: LessonContext): boolean;
  praise: string;
}

function happened({ events }: LessonContext, kind: RaidEvent["kind"]): boolean {
  return events.some((event) => event.kind === kind);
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

function swapTask(context: LessonContext, size: 3 | 4 | 7, why: string): Task {
  const { view, fighter, rules } = context;
  const [largest] = swapsInReach(view, { ...fighter, swapSpent: false }, rules);
  return {
    text: (
      <>
        {howToSwap()} {why}
      </>
    ),
    scene: `match${size}`,
    sceneStands: largest !== undefined && largest.size >= size,
    hint: true,
  };
}

/** Leads to a pocketed bomb from wherever the player is, however many they have let go off. */
function fetchBombTask(context: LessonContext, size: 4 | 7, why: string): Task {
  const bomb = context.view.bombs.findLast(({ lobbed }) => !lobbed);
  if (bomb === undefined) return swapTask(context, size, why);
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

function bombTheBossTask(context: LessonContext, size: 4 | 7, why: string): Task {
  const { view, fighter } = context;
  if (view.bombs.some(({ lobbed }) => lobbed)) {
    return {
      text: (
        <>
          Stand clear. It goes off in two turns; <Prompt action="pass" /> passes your swap and hurries them along.
        </>
      ),
    };
  }
  if (fighter.satchel.length === 0) return fetchBombTask(context, size, why);
  return {
    text:
      device.value === "keyboard" ? (
        <>
          Point at the Warden and press <Prompt action="lob" /> to lob your bomb under it.
        </>
      ) : (
        <>
          Stand near the Warden and press <Prompt action="lob" /> to lob your bomb under it.
        </>
      ),
    markers: markBoss(view),
  };
}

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
    task: (context) => swapTask(context, 3, "You get one swap each turn."),
    isDone: (context) => happened(context, "swap"),
    praise: "Each colour refills the gauge that bears its gem.",
  },
  {
    id: "break-its-guard",
    title: "Break its guard",
    task: ({ view }) => ({
      text: (
        <>
          Go to the Warden and swing with <Prompt action="attack" /> until its guard is gone.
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
    task: (context) => bombTheBossTask(context, 4, "A match of four or more leaves a bomb."),
    isDone: ({ events }) =>
      events.some((event) => event.kind === "heartHit" && (event.amount > 0 || event.spared === 1)),
    praise: "Only bombs hurt the heart. Blades make the opening.",
  },
  {
    id: "jump-the-wave",
    title: "Jump the wave",
    fresh: true,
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
    praise: "Swing in the air, too. Let go of movement to strike straight down.",
  },
  {
    id: "throw-your-weapon",
    title: "Throw your weapon",
    fresh: true,
    task({ view }) {
      const tile = view.board.tiers.findIndex((tier) => tier > 0);
      const attack = <Prompt action="attack" />;
      const howToThrow = {
        keyboard: <>Point at it, hold {attack} and let go.</>,
        gamepad: <>Aim with the right stick, hold {attack} and let go.</>,
        touch: <>Slide your thumb towards it, hold {attack} and let go.</>,
      };
      return {
        text: <>Tumors block the board, and swings bounce off. {howToThrow[device.value]}</>,
        markers: tile < 0 ? [] : [markTile(view, tile, "Throw")],
        scene: "tumor",
        sceneStands: tile >= 0,
      };
    },
    isDone: (context) => happened(context, "tumorLayerBroken"),
    praise: "Broken tumors leave rubble, which is free to throw.",
  },
  {
    id: "toss-a-minion",
    title: "Toss a minion",
    task: ({ view }) => ({
      text: (
        <>
          Get close to the minion and press <Prompt action="action" /> to fling it. The same picks up rubble.
        </>
      ),
      markers: view.minions.map(({ x, z }) => ({ x, z })),
      scene: "minion",
      sceneStands: view.minions.length > 0,
    }),
    isDone: (context) => happened(context, "tossed"),
    praise: "A tossed minion hurts whatever it strikes.",
  },
  {
    id: "a-match-of-seven",
    title: "A match of seven",
    fresh: true,
    task(context) {
      const task = bombTheBossTask(context, 7, "Runs that cross count as one match.");
      const { heart, maxHeart } = context.view.boss;
      // Only a whole heart is protected, so a cascade's small bombs must not get there first.
      if (heart < maxHeart) return { ...task, scene: "restore", sceneStands: false };
      const damages = [...context.view.bombs.map(({ damage }) => damage), ...context.fighter.satchel];
      return damages.some((damage) => damage < maxHeart) ? { ...task, scene: "sweep", sceneStands: false } : task;
    },
    isDone: ({ events }) => events.some((event) => event.kind === "heartHit" && event.spared === 1),
    praise: "No single bomb breaks a whole heart: it holds at 1.",
  },
  {
    id: "finish-it",
    title: "Finish it",
    // Whenever there is a bomb to win with, the task has no scene of its own, and this one lets the heart break.
    task: (context) => ({
      scene: "finale",
      sceneStands: true,
      ...bombTheBossTask(context, 4, "One more bomb will do it."),
    }),
    // The victory ends this one.
    isDone: () => false,
    praise: "",
  },
];
