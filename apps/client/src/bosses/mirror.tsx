/** The Mirror Knight's mirror: glass on the side that sends blows back, and green floor on the side to strike from. */
import { BOSS_ID, clamp, isInArc, Threat, type WarningView, WEAPONS } from "@matchblade/sim";
import { drawDemand } from "../arena/demands.ts";
import { radians } from "../arena/easing.ts";
import type { FloorPoint } from "../arena/frame.ts";
import { between, byId } from "../arena/interpolation.ts";
import { lay, stand } from "../arena/paint-context.ts";
import { PARTICLES } from "../arena/particles.ts";
import { SIGN_HEIGHT } from "../arena/party-marks.ts";
import { atCreature, isOfInterest, shout } from "../arena/placing.ts";
import { isMine, isOnBoard, progressOf, type Scene, signScale } from "../arena/scene.ts";
import { TINT } from "../arena/tints.ts";
import { pane } from "../art/glass.ts";
import { art, flat, line, solid } from "../art/layers.ts";
import { CHEVRON } from "../art/marks.ts";
import { GOLD, WHITE } from "../art/materials.ts";
import { PALETTE } from "../art/palette.ts";
import { oval, polygon, TURN } from "../art/path.ts";
import { signatureBadge } from "../art/signs.ts";
import { stance } from "../content/boss-stances.ts";
import { attackOf, ofPattern } from "../content/codex-entry.ts";
import { at, floorShape } from "../content/codex-pictures.tsx";
import { artIcon, weaponIcon } from "../content/icons.ts";
import { t } from "../language/text.ts";
import type { Mechanic } from "./mechanic.ts";

const MIRROR_SIGN = signatureBadge(solid(oval(0, 0, 21, 29), GOLD, 2.4), pane(oval(0, 0, 14, 22), 0, 0, 18));
const STRIKE_SIGN = art(
  flat(polygon(-12, -5, 19, -5, 28, 0, 19, 5, -12, 5), WHITE),
  line("M-13 -9 L-13 9 M-13 0 L-25 0", GOLD, 5),
);

const GLASS_HEIGHT = 1.3;
const PANES = 7;

interface Mirror {
  warning: WarningView;
  /** In radians: the way that it faces, and how far to each side it reaches. */
  facing: number;
  spread: number;
  /** The radius of its wall, in blocks. */
  wall: number;
  at(angle: number, distance: number): FloorPoint;
}

function mirrorOf({ view, previous, blend, boss }: Scene): Mirror | undefined {
  const warning = view.warnings.find(({ threat, strikeTick }) => threat === Threat.Mirror && view.tick < strikeTick);
  if (!warning) return undefined;
  const before = byId(previous.warnings, warning.id) ?? warning;
  return {
    warning,
    facing: radians(between(before.facing, warning.facing, blend)),
    spread: radians(warning.width),
    wall: boss.width * 0.72 + 0.15,
    at: (angle, distance) => ({ x: warning.x + Math.cos(angle) * distance, z: warning.z + Math.sin(angle) * distance }),
  };
}

function drawMirrorFloor(scene: Scene): void {
  const mirror = mirrorOf(scene);
  if (!mirror) return;
  const { warning, facing, spread, wall } = mirror;
  const { x, z, length } = warning;
  const behind = scene.shapes
    .begin()
    .to(x, z)
    .arc(x, z, length, facing + spread, facing + TURN - spread);
  behind.onBoard().fill(x, z, TINT.good, 0.3, 0.1).stroke(12, TINT.ink, 0.5).stroke(6, TINT.good, 1);
  for (const side of [-0.55, 0, 0.55]) {
    const angle = facing + TURN / 2 + side * (TURN / 2 - spread);
    for (const along of [0.35, 0.9]) {
      const point = mirror.at(angle, wall + along + 0.4 - ((scene.idle * 0.9) % 0.55));
      if (!isOnBoard(scene, point.x, point.z)) continue;
      lay(scene, point.x, point.z);
      scene.brush.wash(CHEVRON, TINT.good, 0.9, 0, 0, 0.8, 0.8, angle + TURN / 2);
      scene.brush.close();
    }
  }
}

/** The panes on the far side of the boss are drawn before it, and the rest after. A gold rail counts the time down. */
function drawMirrorGlass(scene: Scene, nearSide: boolean): void {
  const mirror = mirrorOf(scene);
  if (!mirror) return;
  const { brush, camera, shapes } = scene;
  const { warning, facing, spread, wall } = mirror;
  const left = (1 - progressOf(scene, warning)) * spread;
  const step = (spread * 2) / PANES;
  for (let pane = 0; pane < PANES; pane++) {
    const start = facing - spread + pane * step;
    if (Math.sin(start + step / 2) > 0 !== nearSide) continue;
    const [from, to] = [mirror.at(start, wall), mirror.at(start + step, wall)];
    const corners = [from, to, to, from].map(({ x, z }, corner) => ({
      x: camera.screenX(x, z),
      y: camera.screenY(z, corner < 2 ? 0 : GLASS_HEIGHT),
    }));
    const tint = pane % 2 === 0 ? TINT.ward : TINT.white;
    for (const [corner, { x, y }] of corners.entries()) brush.corner(x, y, tint, corner % 3 === 0 ? 0.5 : 0.22);
    for (const [corner, { x, y }] of corners.entries()) {
      const next = corners[(corner + 1) % 4];
      brush.rule(x, y, next.x, next.y, Math.max(1.5, camera.block * 0.04), TINT.white, 0.85);
    }
    const [railFrom, railTo] = [Math.max(start, facing - left), Math.min(start + step, facing + left)];
    if (railFrom >= railTo) continue;
    const [one, other] = [mirror.at(railFrom, wall), mirror.at(railTo, wall)];
    shapes.begin().to(one.x, one.z).to(other.x, other.z).stroke(18, TINT.ink, 0.7, false);
    shapes.stroke(12, TINT.gold, 1, false);
  }
}

/** The fighter that it turns to wears its sign. The hits that it can still take stand behind it. */
function drawMirrorSigns(scene: Scene): void {
  const mirror = mirrorOf(scene);
  if (!mirror) return;
  const { warning, facing } = mirror;
  const { width, height } = scene.view.board;
  const hunted = scene.actors.find(warning.follows);
  if (hunted) {
    stand(scene, hunted.x, hunted.z, SIGN_HEIGHT + (isMine(scene, warning.follows) ? 0.65 : 0));
    scene.brush.put(MIRROR_SIGN, 0, 0, 0, 0.85 * signScale(scene));
    scene.brush.close();
  }
  const { x, z } = mirror.at(facing + TURN / 2, warning.length);
  // Where four tiles meet, it covers least of any gem.
  const place = { x: clamp(Math.round(x), 1, width - 1), z: clamp(Math.round(z), 0, height) };
  drawDemand(scene, warning, place, STRIKE_SIGN, TINT.good, warning.hitsLeft);
}

/** Whether the player is near enough to swing, on the side where the blow would come back. */
function isBeforeMirror(scene: Scene): boolean {
  const { local } = scene;
  const warning = mirrorOf(scene)?.warning;
  if (!local || !warning) return false;
  const boss = scene.actors.of(BOSS_ID);
  return isInArc(warning, local) && Math.hypot(local.x - boss.x, local.z - boss.z) < warning.length;
}

/** Shows the flash of a mirror that was still whole when its time ran out. */
function showGlare(scene: Scene, { x, z }: WarningView): void {
  scene.particles.emit(PARTICLES.flare, TINT.ward, x, 1.2, z, { scale: 7 });
  scene.particles.emit(PARTICLES.sparks, TINT.ward, x, 1.2, z, { count: 28, scale: 2.2 });
  scene.playSound("reflected", x, 1, 0.5);
}

export const MIRROR: Mechanic = {
  pattern: "mirror",
  name: t("Mirror"),
  sign: MIRROR_SIGN,
  stances: {
    windup: stance({ rear: -0.2, crouch: 0.5, arm: -1, offArm: 1 }),
    blow: stance({ rear: 0.6, crouch: -0.6, arm: 0.5, offArm: 1, jaw: 1 }),
    sound: "conjure",
  },
  threats: { [Threat.Mirror]: { drawnApart: true, strike: showGlare } },
  draw: {
    floor: drawMirrorFloor,
    behindBoss: (scene) => drawMirrorGlass(scene, false),
    beforeBoss: (scene) => drawMirrorGlass(scene, true),
    top: drawMirrorSigns,
  },
  dangerTint: (scene) => (isBeforeMirror(scene) ? TINT.ward : undefined),
  events: {
    reflected: atCreature((scene, event, actor) => {
      const boss = scene.actors.of(BOSS_ID);
      const [x, z] = [(boss.x + actor.x) / 2, (boss.z + actor.z) / 2];
      scene.particles.emit(PARTICLES.impact, TINT.ward, x, 0.9, z, { scale: 1.6 });
      scene.particles.emit(PARTICLES.sparks, TINT.ward, x, 0.9, z, { count: 10 });
      if (isOfInterest(scene, event.target)) shout(scene, actor, t("Reflected!"), TINT.ward);
      scene.playSound("reflected", x, isMine(scene, event.target) ? 1 : 0.5);
    }),
    mirrorCracked: (scene, event) => {
      const { x, z, height } = scene.actors.of(BOSS_ID);
      scene.particles.emit(PARTICLES.shards, TINT.ward, x, height / 2, z, { count: 7, scale: 1.4 });
      // The note climbs as the glass weakens.
      scene.playSound("mirrorCracked", x, 1, 0.8 + 0.7 / (1 + event.hitsLeft));
    },
    mirrorShattered: (scene) => {
      const boss = scene.actors.of(BOSS_ID);
      const { x, z, height } = boss;
      for (const tint of [TINT.ward, TINT.white]) {
        scene.particles.emit(PARTICLES.shards, tint, x, height / 2, z, { count: 22, scale: 2.2 });
      }
      scene.particles.emit(PARTICLES.ring, TINT.ward, x, 0, z, { scale: 3.5 });
      shout(scene, boss, t("Shattered!"), TINT.good, 1.5);
      scene.playSound("mirrorShattered", x);
      scene.shake(0.6);
    },
  },
  urgentAdvice({ warnings, fighters }, fighter) {
    const mirror = warnings.find(({ threat }) => threat === Threat.Mirror);
    if (!mirror) return undefined;
    const holdsGaze = mirror.follows === fighter.id && fighters.some((other) => other !== fighter && !other.downed);
    return holdsGaze
      ? t("The mirror faces you. Stay put, and do not strike.")
      : t("Get behind the mirror, and strike.");
  },
  defeat: (boss) => t("{boss} sent too many blows back, or kept its mirror whole.", { boss }),
  entries: {
    mirror: {
      title: t("Mirror"),
      picture: () => [
        floorShape("M50 5a45 45 0 0 0 0 90z", PALETTE.good),
        at(artIcon(MIRROR_SIGN), 70, 50, 56),
        at(weaponIcon(WEAPONS[0]), 26, 50, 44),
      ],
      line: () => t("Its mirror sends blows back. Strike from the green side to shatter it."),
      page: (subject) => [
        t(
          "It turns slowly to the fighter who wears its sign. If that is you, stand still and hold its gaze; if you are alone, run around it.",
        ),
        attackOf(subject, "mirror")?.guardShare
          ? t(
              "The number is the hits that it can still take. Shattering it dazes the boss, and strips part of its guard.",
            )
          : t("The number is the hits that it can still take. Shattering it dazes the boss."),
        t("If it is whole when its time runs out, it hits the whole party."),
      ],
      covers: ofPattern("mirror"),
    },
  },
};
