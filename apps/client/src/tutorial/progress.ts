import { fighterRules, type RaidEvent, type RaidView, type Rules, type Scene, TICKS_PER_SECOND } from "@matchblade/sim";
import { signal } from "@preact/signals";
import { markSeen } from "../codex/tip-store.ts";
import { isRecord, readStored, writeStored } from "../preferences/storage.ts";
import { LESSONS, type Lesson, type Task } from "./lessons.tsx";

const PRAISE_TICKS = 2.5 * TICKS_PER_SECOND;
/** Time for a scene to come back from the server, and for gems to settle, before it is asked for again. */
const RESTAGE_TICKS = 2 * TICKS_PER_SECOND;
const WHILE_DOWN: Task = { text: "You are down, and will be up in a moment. In a raid, friends revive you." };

/** Watches the player's snapshots, asks the server for each scene, and moves on when a lesson is learnt. */
export class TutorialProgress {
  /** The lessons that apply under the raid's rules. */
  readonly lessons: readonly Lesson[];
  readonly index = signal(0);
  /** What the player should do now. Absent while a finished lesson is being praised. */
  readonly task = signal<Task | undefined>({ text: "" });
  private readonly raid: { id: string; rules: Rules };
  private readonly send: (scene: Scene) => void;
  private events: RaidEvent[] = [];
  private doneTick: number | undefined;
  private scene: Scene | undefined;
  private restageTick = 0;

  constructor(raid: { id: string; rules: Rules }, send: (scene: Scene) => void) {
    this.raid = raid;
    this.send = send;
    this.lessons = LESSONS.filter(({ applies }) => applies?.(raid.rules) ?? true);
    // A refresh returns to the same raid, and so should return to the same lesson.
    const saved = readStored("lesson");
    if (isRecord(saved) && saved.fightId === raid.id) {
      this.index.value = Math.max(
        0,
        this.lessons.findIndex(({ id }) => id === saved.id),
      );
    }
  }

  /** Returns whether the lesson has just been learnt. */
  watch(view: RaidView, events: readonly RaidEvent[]): boolean {
    if (this.doneTick !== undefined) {
      if (view.tick - this.doneTick >= PRAISE_TICKS) this.next();
      return false;
    }
    this.events.push(...events);
    const lesson = this.lessons[this.index.peek()];
    const [fighter] = view.fighters;
    const context = { view, fighter, rules: fighterRules(this.raid.rules, fighter), events: this.events };
    const task = lesson.isDone(context) ? undefined : lesson.task(context);
    this.task.value = task && fighter.downed ? WHILE_DOWN : task;
    if (task) this.stage(task, view.tick);
    else {
      this.doneTick = view.tick;
      markSeen(...lesson.teaches);
    }
    return task === undefined;
  }

  next(): void {
    this.index.value++;
    this.task.value = { text: "" };
    this.events = [];
    this.doneTick = undefined;
    this.scene = undefined;
    writeStored("lesson", { fightId: this.raid.id, id: this.lessons[this.index.peek()].id });
  }

  private stage({ scene, sceneStands }: Task, tick: number): void {
    const asks = scene !== undefined && (scene !== this.scene || (!sceneStands && tick >= this.restageTick));
    if (asks) this.send(scene);
    if (asks || sceneStands) this.restageTick = tick + RESTAGE_TICKS;
    this.scene = scene;
  }
}
