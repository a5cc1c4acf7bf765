import {
  BossState,
  type FighterView,
  gemsMatched,
  heartDamageAt,
  isCalm,
  lobRefusal,
  manhattan,
  type RaidEvent,
  type RaidView,
  type Rules,
  ringRadius,
  type Scene,
  type SwapOption,
  swapRefusal,
  swapsInReach,
  Threat,
  tileAt,
  tileMiddle,
  tilesFromBody,
  tilesInReach,
  tilesMatched,
} from "@matchblade/sim";
import type { ComponentChildren } from "preact";
import type { Marker } from "../arena/frame.ts";
import { ENTRIES, type EntryId } from "../codex/entries.ts";
import { happened } from "../content/codex-entry.ts";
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
  /** Marked on the board. */
  swap?: SwapOption;
}

export interface Lesson {
  /** A permanent id. It is stored, so that a refresh returns to the lesson. */
  id: string;
  title: string;
  /** Whether the rules have the mechanic that the lesson teaches. */
  applies?(rules: Rules): boolean;
  /** The tips to mark as read once the lesson is learnt. */
  teaches: EntryId[];
  task(context: LessonContext): Task;
  isDone(context: LessonContext): boolean;
  praise: string;
}

const BOMB_MATCH = 4;

function markBoss({ boss }: RaidView): Marker[] {
  return [{ x: boss.x, z: boss.z }];
}

function howToSwap(): ComponentChildren {
  if (device.value !== "gamepad") return "Drag one marked gem onto the other.";
  return (
    <>
      Put the cursor on a marked gem, then <Prompt action="swap" /> to the other.
    </>
  );
}

/** A scene with gems holds the calm, and gives back the swaps that were spent. */
function swapTask({ view }: LessonContext, scene: Scene, swap: SwapOption | undefined, why: string): Task {
  if (!swap || !isCalm(view)) return { scene, text: "Stand still. Gems to match are on their way." };
  const text = (
    <>
      {why} {howToSwap()}
    </>
  );
  return { scene, sceneStands: true, swap, text };
}

function distanceTo({ view, fighter }: LessonContext, tile: number): number {
  return manhattan(view.board, tile, tileAt(view.board, fighter.x, fighter.z));
}

/** Nearest first. */
function matches(context: LessonContext): SwapOption[] {
  const { view, fighter, rules } = context;
  const swaps = fighter.swapSpent ? [] : swapsInReach(view, fighter, rules);
  return swaps.sort((one, other) => distanceTo(context, one.from) - distanceTo(context, other.from));
}

function bombMatch(context: LessonContext): SwapOption | undefined {
  return matches(context).find(({ size }) => size >= BOMB_MATCH);
}

/** A swap that matches nothing, after which a match in reach leaves a bomb. */
function findSetUp(context: LessonContext): SwapOption | undefined {
  const { view, fighter, rules } = context;
  const { board } = view;
  const tiles = tilesInReach(view, fighter, rules);
  for (const from of tiles.sort((one, other) => distanceTo(context, one) - distanceTo(context, other))) {
    for (const to of [from + 1, from + board.width]) {
      const swap = { from, to, size: 0, fromGem: board.gems[from], toGem: board.gems[to] };
      if (swapRefusal(view, fighter, swap, rules) || tilesMatched(board, swap).length > 0) continue;
      const gems = board.gems.with(from, swap.toGem).with(to, swap.fromGem);
      if (bombMatch({ ...context, view: { ...view, board: { ...board, gems } } })) return swap;
    }
  }
  return undefined;
}

/** Nothing if there is no bomb that can be pocketed. */
function pocketTask({ view, fighter, rules }: LessonContext): Task | undefined {
  const { width } = rules.bosses[view.bossId];
  const bomb = view.bombs.findLast(
    ({ lobbed, tile }) => !lobbed && tilesFromBody(view.board, tile, view.boss, width) > 0,
  );
  if (!bomb) return undefined;
  const markers = [{ ...tileMiddle(view.board, bomb.tile), label: "Pick up" }];
  const text =
    bomb.tile === tileAt(view.board, fighter.x, fighter.z) ? (
      <>
        The bomb is under your feet. Leap with <Prompt action="leap" /> and land on it.
      </>
    ) : (
      <>
        Walk onto the bomb with <Prompt action="move" /> to pocket it.
      </>
    );
  return { text, markers };
}

function bombMatchTask(context: LessonContext, scene: Scene): Task {
  return swapTask(context, scene, bombMatch(context), "A match of four or more leaves a bomb.");
}

function lobTask(context: LessonContext): Task {
  const { view, fighter, rules } = context;
  const finale = { scene: "finale", sceneStands: true } as const;
  if (view.bombs.some(({ lobbed, tile, damage }) => lobbed && heartDamageAt(view, tile, damage, rules) > 0)) {
    return { ...finale, text: "It explodes as the turn ends. Blasts cannot hurt you." };
  }
  if (fighter.satchel.length === 0) return pocketTask(context) ?? bombMatchTask(context, "match4");
  const text = lobRefusal(view, fighter, tileAt(view.board, view.boss.x, view.boss.z), rules) ? (
    "Carry your bomb closer to the boss."
  ) : (
    <>
      Only bombs hurt the heart. {device.value === "keyboard" ? "Point at the boss and press" : "Press"}{" "}
      <Prompt action="bomb" /> to lob yours.
    </>
  );
  return { ...finale, text, markers: markBoss(view) };
}

export const LESSONS: readonly Lesson[] = [
  {
    id: "match-three",
    title: "The calm",
    teaches: ["swaps"],
    task: (context) => swapTask(context, "match3", matches(context)[0], "Nothing attacks in the calm."),
    isDone: (context) => happened(context, "match"),
    praise: "You get one match each turn, near where you stand.",
  },
  {
    id: "set-up",
    title: "Set up a bomb",
    applies: ENTRIES.setUps.applies,
    teaches: ["setUps"],
    task: (context) =>
      pocketTask(context) ??
      (happened(context, "setUp") && bombMatch(context)
        ? bombMatchTask(context, "match3")
        : swapTask(context, "match3", findSetUp(context), "One swap a turn needs no match.")),
    isDone: (context) => happened(context, "setUp") && happened(context, "bombTaken"),
    praise: "A larger match leaves a stronger bomb.",
  },
  {
    id: "weak-colour",
    title: "The weak colour",
    applies: ENTRIES.weakColour.applies,
    teaches: ["weakColour"],
    task(context) {
      const { board, boss } = context.view;
      const swap = matches(context).find((each) => gemsMatched(board, each, boss.weakGem) > 0);
      return swapTask(context, "weakMatch", swap, "The boss is weak to the ringed gems.");
    },
    isDone: ({ view, events }) => events.some((event) => event.kind === "match" && event.gem === view.boss.weakGem),
    praise: "They strip its guard, and make stronger bombs.",
  },
  {
    id: "break-its-guard",
    title: "The clash",
    teaches: ["turns", "guard"],
    task: ({ view }) => ({
      text: isCalm(view) ? (
        "Weapons rest in the calm. Go to the boss: the horn calls the clash."
      ) : (
        <>
          Go to the boss and hold <Prompt action="attack" /> until its guard is gone.
        </>
      ),
      markers: markBoss(view),
      scene: "clash",
      sceneStands: true,
    }),
    isDone: ({ view }) => view.boss.state === BossState.Staggered,
    praise: "A staggered boss has no defence against bombs.",
  },
  {
    id: "jump-the-wave",
    title: "Leap",
    teaches: ["strikes", "waves"],
    task: ({ view }) => ({
      text: (
        <>
          Step out of red shapes. Amber ones run along the floor: leap this ring with <Prompt action="leap" />.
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
  // The victory ends this lesson.
  { id: "finish-it", title: "Bomb its heart", teaches: [], task: lobTask, isDone: () => false, praise: "" },
];
