import { fighterRules, type RaidEvent, type Scene, TICKS_PER_SECOND } from "@matchblade/sim";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { sound } from "../app/media.ts";
import { HOME } from "../app/routes.ts";
import type { LiveRaid } from "../play/live-raid.ts";
import type { Session } from "../play/session.ts";
import { goodSwap } from "../play/swap-assist.ts";
import type { Snapshot } from "../play/timeline.ts";
import { prefer } from "../preferences/preferences.ts";
import { isRecord, readStored, writeStored } from "../preferences/storage.ts";
import { LESSONS, type LessonContext, type Task } from "./lessons.tsx";

const PRAISE_TICKS = 2.5 * TICKS_PER_SECOND;
/** Time for a scene to come back from the server, and for gems to settle, before it is asked for again. */
const RESTAGE_TICKS = 2 * TICKS_PER_SECOND;

/** Release 1 stored the lesson's title, from which its id is made. */
function storedLessonId({ id, title }: Record<string, unknown>): unknown {
  return id ?? String(title).toLowerCase().replaceAll(" ", "-");
}

/** Watches the player's snapshots, asks the server for each scene, and moves on when a lesson is learnt. */
class TutorialProgress {
  readonly index = signal(0);
  /** Absent while a finished lesson is being praised. */
  readonly task = signal<Task | undefined>({ text: "" });
  private readonly session: Session;
  private readonly raid: LiveRaid;
  private events: RaidEvent[] = [];
  private doneTick: number | undefined;
  private staged: { scene: Scene | undefined; tick: number } = { scene: undefined, tick: 0 };

  constructor(session: Session, raid: LiveRaid) {
    this.session = session;
    this.raid = raid;
    // A refresh returns to the same raid, and so should return to the same lesson.
    const saved = readStored("lesson");
    if (isRecord(saved) && saved.fightId === raid.id) {
      this.index.value = Math.max(
        0,
        LESSONS.findIndex(({ id }) => id === storedLessonId(saved)),
      );
    }
  }

  watch({ view, events }: Snapshot): void {
    if (this.doneTick !== undefined) {
      if (view.tick - this.doneTick >= PRAISE_TICKS) this.next();
      return;
    }
    this.events.push(...events);
    const lesson = LESSONS[this.index.peek()];
    const [fighter] = view.fighters;
    const context: LessonContext = {
      view,
      fighter,
      rules: fighterRules(this.raid.rules, fighter),
      events: this.events,
    };
    const task = lesson.isDone(context) ? undefined : lesson.task(context);
    this.task.value = task;
    this.raid.markers = task?.markers;
    this.raid.controller.peek()?.forceSwapHint(task?.hint ? goodSwap(view, fighter, this.raid.rules) : undefined);
    if (task === undefined) {
      this.doneTick = view.tick;
      sound.cue("lesson");
    } else this.stage(task, view.tick);
  }

  next(): void {
    this.index.value++;
    this.events = [];
    this.doneTick = undefined;
    this.staged.scene = undefined;
    const { id, fresh } = LESSONS[this.index.peek()];
    writeStored("lesson", { fightId: this.raid.id, id });
    if (fresh) this.session.link.send("stage", { scene: "restore" });
  }

  private stage({ scene, sceneStands }: Task, tick: number): void {
    const isNew = scene !== this.staged.scene;
    if (!isNew && !sceneStands && tick - this.staged.tick < RESTAGE_TICKS) return;
    if (scene !== undefined && (isNew || !sceneStands)) this.session.link.send("stage", { scene });
    this.staged = { scene, tick };
  }
}

export function Tutorial({ session, raid }: { session: Session; raid: LiveRaid }): JSX.Element {
  const progress = useMemo(() => new TutorialProgress(session, raid), [session, raid]);
  useEffect(() => {
    prefer({ tutorialSeen: true });
    raid.onSnapshot = (snapshot) => progress.watch(snapshot);
    return () => {
      raid.onSnapshot = undefined;
      raid.markers = undefined;
    };
  }, [progress]);

  const index = progress.index.value;
  const task = progress.task.value;
  return (
    <section class="lesson" aria-label="Lesson" aria-live="polite" data-done={task === undefined}>
      <h2>
        <small>
          {index + 1}/{LESSONS.length}
        </small>
        {LESSONS[index].title}
        {task === undefined && " ✓"}
      </h2>
      <p>{task ? task.text : LESSONS[index].praise}</p>
      <div class="lesson-skips">
        {index < LESSONS.length - 1 && (
          <button
            type="button"
            class="small quiet"
            onClick={({ currentTarget }) => {
              progress.next();
              currentTarget.blur();
            }}
          >
            Skip step
          </button>
        )}
        <a class="button small quiet" href={HOME}>
          Skip tutorial
        </a>
      </div>
    </section>
  );
}
