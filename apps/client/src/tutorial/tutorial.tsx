import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { sound } from "../platform/media.ts";
import { HOME } from "../platform/routes.ts";
import type { LiveRaid } from "../play/live-raid.ts";
import type { Session } from "../play/session.ts";

import { prefer } from "../preferences/preferences.ts";
import { TutorialProgress } from "./progress.ts";

export function Tutorial({ session, raid }: { session: Session; raid: LiveRaid }): JSX.Element {
  const progress = useMemo(
    () => new TutorialProgress(raid, (scene) => session.link.send("stage", { scene })),
    [session, raid],
  );
  useEffect(() => {
    prefer({ tutorialSeen: true });
    raid.onSnapshot = ({ view, events }) => {
      if (progress.watch(view, events)) sound.cue("lesson");
      const task = progress.task.peek();
      raid.markers = task?.markers;
      raid.controller.peek()?.forceSwapHint(task?.swap);
    };
    return () => {
      raid.onSnapshot = undefined;
      raid.markers = undefined;
    };
  }, [progress]);

  const { lessons } = progress;
  const index = progress.index.value;
  const task = progress.task.value;
  return (
    <>
      <section class="lesson" aria-label="Lesson" aria-live="polite" data-done={task === undefined}>
        <h2>
          <small>
            {index + 1}/{lessons.length}
          </small>
          {lessons[index].title}
          {task === undefined && " ✓"}
        </h2>
        <p>{task ? task.text : lessons[index].praise}</p>
      </section>
      <div class="lesson-skips">
        {index < lessons.length - 1 && (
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
    </>
  );
}
