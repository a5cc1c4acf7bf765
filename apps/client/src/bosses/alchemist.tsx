/**
 * The Alchemist's sigils. Each is drawn as the tiles that it covers:
 * its light lies under their gems, and its rim runs between them.
 */
import { coversTile, Gem, isCalm, Threat, type WarningView } from "@matchblade/sim";
import { drawDemand } from "../arena/demands.ts";
import { easeOut, lerp } from "../arena/easing.ts";
import type { FloorPoint } from "../arena/frame.ts";
import { lay } from "../arena/paint-context.ts";
import { PARTICLES } from "../arena/particles.ts";
import { atTile } from "../arena/placing.ts";
import { middleX, middleZ, NEIGHBOURS, progressOf, type Scene, ticksSince } from "../arena/scene.ts";
import { TINT } from "../arena/tints.ts";
import { rgb } from "../art/colour.ts";
import { art, flat, line } from "../art/layers.ts";
import { TILE } from "../art/marks.ts";
import { WHITE } from "../art/materials.ts";
import { moved, oval, polygon, repeated, TURN } from "../art/path.ts";
import { signatureBadge } from "../art/signs.ts";
import { stance } from "../content/boss-stances.ts";
import { attackOf, ofPattern } from "../content/codex-entry.ts";
import { at, floorShape } from "../content/codex-pictures.tsx";
import { gemIcon } from "../content/icons.ts";
import { t } from "../language/text.ts";
import type { Mechanic } from "./mechanic.ts";

/** A sigil asks for a match, and has a colour that no gem has. */
const SIGIL_COLOUR = "#d9ff3d";

/** A sigil, with a radius of one block. It is white, so that the brush can tint it. */
const SIGIL = art(
  line(`${oval(0, 0, 96)} ${oval(0, 0, 84)}`, WHITE, 2.6),
  line(`${polygon(0, -84, 73, 42, -73, 42)} ${oval(0, 0, 42)}`, WHITE, 2.6),
  flat(
    repeated(18, (index) => moved(oval(0, 90, 2.6), 0, 0, (index * TURN) / 18)),
    WHITE,
  ),
);
const SIGIL_SIGN = signatureBadge(line(`${oval(0, 0, 24)} ${polygon(0, -24, 21, 12, -21, 12)}`, SIGIL_COLOUR, 5));
/** Three gems in a line: what a sigil asks for. */
const MATCH_SIGN = art(
  flat(
    repeated(3, (index) => moved(polygon(0, -12, 8, 0, 0, 12, -8, 0), index * 17 - 17, 0)),
    SIGIL_COLOUR,
  ),
);

const SIGIL_TINT = rgb(SIGIL_COLOUR);
const APPEAR_TICKS = 10;

function sigilsOf({ view }: Scene): WarningView[] {
  return view.warnings.filter(({ threat, strikeTick }) => threat === Threat.Sigil && view.tick < strikeTick);
}

function tilesOf({ view: { board } }: Scene, sigil: WarningView): number[] {
  return [...board.gems.keys()].filter((tile) => coversTile(sigil, board, tile));
}

/** Traces the outer edge of a sigil's tiles, clockwise from its far side. */
function rimOf(scene: Scene, sigil: WarningView): [from: FloorPoint, to: FloorPoint][] {
  const middles = tilesOf(scene, sigil).map((tile) => ({ x: middleX(scene, tile), z: middleZ(scene, tile) }));
  const turnOf = ({ x, z }: FloorPoint): number => (Math.atan2(x - sigil.x, sigil.z - z) + TURN) % TURN;
  return middles
    .flatMap(({ x, z }) =>
      NEIGHBOURS.filter(([dx, dz]) => !middles.some((other) => other.x === x + dx && other.z === z + dz)).map(
        ([dx, dz]): [FloorPoint, FloorPoint] => [
          { x: x + (dx + dz) / 2, z: z + (dz - dx) / 2 },
          { x: x + (dx - dz) / 2, z: z + (dz + dx) / 2 },
        ],
      ),
    )
    .sort(([one], [other]) => turnOf(one) - turnOf(other));
}

function drawSigilsUnderGems(scene: Scene): void {
  const { brush } = scene;
  for (const sigil of sigilsOf(scene)) {
    const shown = easeOut(ticksSince(scene, sigil.startTick) / APPEAR_TICKS);
    for (const tile of tilesOf(scene, sigil)) {
      lay(scene, middleX(scene, tile), middleZ(scene, tile));
      brush.wash(TILE, TINT.ink, 0.75 * shown, 0, 0, 1.06);
      brush.wash(TILE, SIGIL_TINT, 0.2 * shown);
      brush.close();
    }
    const { width, height } = scene.view.board;
    const radius = Math.min(sigil.length, sigil.x, sigil.z, width - sigil.x, height - sigil.z);
    lay(scene, sigil.x, sigil.z);
    brush.wash(SIGIL, SIGIL_TINT, 0.55, 0, 0, radius * shown, radius * shown, scene.idle * 0.4);
    brush.close();
  }
}

/** Draws each sigil's rim. Its thick part shows the time left. */
function drawSigilRims(scene: Scene): void {
  const { shapes } = scene;
  for (const sigil of sigilsOf(scene)) {
    const rim = rimOf(scene, sigil);
    const stroke = (sides: number, width: number, tint: number, alpha: number): void => {
      for (const [index, [from, to]] of rim.entries()) {
        const share = Math.min(1, sides - index);
        if (share <= 0) return;
        shapes
          .begin()
          .to(from.x, from.z)
          .to(lerp(from.x, to.x, share), lerp(from.z, to.z, share));
        shapes.stroke(width, tint, alpha, false);
      }
    };
    stroke(rim.length, 20, TINT.ink, 0.7);
    stroke(rim.length, 5, SIGIL_TINT, 0.9);
    stroke(rim.length * (1 - progressOf(scene, sigil)), 15, SIGIL_TINT, 1);
  }
}

/** Draws each sigil's sign on the corner farthest from the board's middle, where it hides the least. */
function drawSigilSigns(scene: Scene): void {
  const { width, height } = scene.view.board;
  const outwardness = ({ x, z }: FloorPoint): number =>
    x < 1 || x > width - 1 ? 0 : Math.hypot(x - width / 2, z - height / 2);
  for (const sigil of sigilsOf(scene)) {
    const corners = rimOf(scene, sigil).map(([from]) => from);
    const [corner = sigil] = corners.sort((one, other) => outwardness(other) - outwardness(one));
    drawDemand(scene, sigil, corner, MATCH_SIGN, SIGIL_TINT);
  }
}

function showSigilEnd(scene: Scene, { x, z }: FloorPoint, isBroken: boolean): void {
  const { particles } = scene;
  const [text, tint] = isBroken ? [t("Sigil broken!"), TINT.good] : [t("The sigil closed!"), TINT.dread];
  scene.floaters.add(scene.now, { text, tint, x, y: 0.8, z, seconds: 1.5 });
  particles.emit(PARTICLES.ring, isBroken ? SIGIL_TINT : TINT.danger, x, 0, z, {
    scale: isBroken ? 2.4 : scene.view.board.width,
  });
  if (isBroken) particles.emit(PARTICLES.shards, SIGIL_TINT, x, 0.3, z, { count: 22, scale: 1.5 });
  else particles.emit(PARTICLES.smoke, SIGIL_TINT, x, 0.2, z, { count: 14, scale: 1.8 });
  scene.playSound(isBroken ? "sigilBroken" : "sigilClosed", x);
  scene.shake(isBroken ? 0.2 : 0.7);
}

export const SIGILS: Mechanic = {
  pattern: "sigil",
  name: t("Sigil"),
  sign: SIGIL_SIGN,
  stances: {
    windup: stance({ rear: 0.4, crouch: -0.7, lift: 16, arm: 0.5, offArm: 1, jaw: 0.8 }),
    blow: stance({ rear: -0.8, crouch: 0.6, arm: -1, jaw: 1 }),
    sound: "conjure",
  },
  threats: { [Threat.Sigil]: { drawnApart: true } },
  draw: { underGems: drawSigilsUnderGems, overCreatures: drawSigilRims, top: drawSigilSigns },
  events: {
    sigilBroken: atTile((scene, _event, place) => showSigilEnd(scene, place, true)),
    sigilClosed: atTile((scene, _event, place) => showSigilEnd(scene, place, false)),
  },
  advice: (view) =>
    isCalm(view) && view.warnings.some(({ threat }) => threat === Threat.Sigil)
      ? t("Make a match inside the sigil.")
      : undefined,
  defeat: (boss) => t("{boss} closed too many sigils.", { boss }),
  entries: {
    sigil: {
      title: t("Sigil"),
      picture: () => [
        floorShape("M6 6h88v88h-88z", SIGIL_COLOUR),
        ...[22, 50, 78].map((x) => at(gemIcon(Gem.Health), x, 50, 30)),
      ],
      line: () => t("Make a match inside a glowing sigil before its time runs out."),
      page: (subject) => [
        t(
          "One matched gem inside is enough, of any colour, but a cascade does not count. Keep your swap until you are there.",
        ),
        Boolean(attackOf(subject, "sigil")?.bomb) && t("A broken sigil leaves a bomb."),
        attackOf(subject, "sigil")?.heal
          ? t("One that closes eats its gems, heals the boss and hits the whole party.")
          : t("One that closes eats its gems and hits the whole party."),
      ],
      covers: ofPattern("sigil"),
    },
  },
};
