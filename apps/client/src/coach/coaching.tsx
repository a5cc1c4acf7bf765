import { Control, isDrafting, type RaidView } from "@matchblade/sim";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Arena } from "../arena/frame.ts";
import type { LiveRaid } from "../play/live-raid.ts";
import { Coach } from "./coach.ts";
import { DemoView } from "./demo.tsx";
import { ANSWERS } from "./mistakes.ts";

/** An answer floats this many blocks above its place, so that the place stays in sight. */
const ANSWER_BLOCKS = 1.2;

/** The coach's layer over the arena. It is drawn again with each `view`, and so follows the fighter and the camera. */
export function Coaching(props: { raid: LiveRaid; arena: Arena; seat: number; view: RaidView }): JSX.Element {
  const { raid, arena, seat, view } = props;
  const coach = useMemo(() => new Coach(raid.rules, seat, raid.rules.journey[view.journeyId]), [raid, seat]);
  useEffect(() => {
    const stop = raid.watch(({ view: latest, events }) => {
      if (document.hidden || isDrafting(latest) || latest.fighters[seat].control !== Control.Human) return;
      coach.watch(latest, events);
      const { demo, answer } = coach;
      raid.pointedOut = {
        ...(demo?.action === "swap" && { hint: demo.pair }),
        ...(demo && "target" in demo && { beacon: demo.target }),
      };
      if (answer?.event) raid.answered.add(answer.event);
    });
    return () => {
      stop();
      raid.pointedOut = {};
    };
  }, [coach]);

  const { demo, answer } = coach;
  const fighter = view.fighters[seat];
  const controller = raid.controller.value;
  const marks = controller?.marks(performance.now());
  // The coach steps aside for a hand that is already on a gem.
  const isShown = demo && controller?.live && fighter.control === Control.Human && !marks?.drag;
  const isOnFighter = answer !== undefined && "health" in answer.at;
  const at = answer && arena.toScreen(answer.at.x, answer.at.z, isOnFighter ? 2 * ANSWER_BLOCKS : ANSWER_BLOCKS);
  return (
    <div class="coach">
      <div aria-hidden="true" data-demo={isShown ? demo.action : undefined}>
        {isShown && <DemoView key={demo.action} {...{ demo, arena, view, fighter }} cursorTile={marks?.hoverTile} />}
      </div>
      <div role="status">
        {at && (
          <p
            key={answer.tick}
            class="answer"
            data-on-fighter={isOnFighter}
            style={{ "--x": `${at.x}px`, "--y": `${at.y}px` }}
          >
            {ANSWERS[answer.id]}
          </p>
        )}
      </div>
    </div>
  );
}
