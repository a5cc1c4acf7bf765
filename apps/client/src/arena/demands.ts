import { TICKS_PER_SECOND, type WarningView } from "@matchblade/sim";
import type { Art } from "../art/layers.ts";
import { lerp } from "./easing.ts";
import { drawNumber } from "./floaters.ts";
import type { FloorPoint } from "./frame.ts";
import { stand } from "./paint-context.ts";
import { progressOf, type Scene, signScale } from "./scene.ts";
import { TINT } from "./tints.ts";

const HALF_WIDTH = 27;
/** In the calm a plate shrinks to fit between four gems. */
const CALM_SCALE = 0.62;
const LATE_SECONDS = 3;

/** A plate that says what a warning wants, over a bar of the time left. Its number is `count`, or else the seconds left. */
export function drawDemand(
  scene: Scene,
  warning: WarningView,
  { x, z }: FloorPoint,
  sign: Art,
  tint: number,
  count?: number,
): void {
  const { brush } = scene;
  const seconds = Math.ceil((warning.strikeTick - scene.view.tick) / TICKS_PER_SECOND);
  const timeTint = seconds <= LATE_SECONDS ? TINT.danger : tint;
  stand(scene, x, z);
  brush.open(0, 0, 0, lerp(signScale(scene), CALM_SCALE, scene.calm));
  brush.bar(-HALF_WIDTH - 3, -36, HALF_WIDTH * 2 + 6, 72, tint);
  brush.bar(-HALF_WIDTH, -33, HALF_WIDTH * 2, 66, TINT.ink);
  brush.bar(-HALF_WIDTH + 2, 25, (HALF_WIDTH - 2) * 2 * (1 - progressOf(scene, warning)), 6, timeTint);
  brush.put(sign, 0, -22, 0, 0.85);
  drawNumber(brush, String(count ?? seconds), count === undefined ? timeTint : TINT.white, 0, 6, 0.85);
  brush.close();
  brush.close();
}
