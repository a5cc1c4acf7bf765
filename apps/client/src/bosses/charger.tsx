/** Ironhorn's rampage: its lane follows a fighter, who must lead it into a hard tumor. */
import { cosOf, crashAlong, type RaidView, sinOf, Threat, tilesFromBody, type WarningView } from "@matchblade/sim";
import { radians } from "../arena/easing.ts";
import { lay, stand } from "../arena/paint-context.ts";
import { SIGN_HEIGHT } from "../arena/party-marks.ts";
import { middleX, middleZ, pulse, type Scene } from "../arena/scene.ts";
import { TINT } from "../arena/tints.ts";
import { art, flat, inked, line, solid } from "../art/layers.ts";
import { BRACKETS } from "../art/marks.ts";
import { BONE } from "../art/materials.ts";
import { PALETTE } from "../art/palette.ts";
import { both, oval, rounded } from "../art/path.ts";
import { MET, signatureBadge, UNMET } from "../art/signs.ts";
import { stance } from "../content/boss-stances.ts";
import { attackOf, ofPattern, tierOf, warnedBy } from "../content/codex-entry.ts";
import { at, floorShape, LANE } from "../content/codex-pictures.tsx";
import { artIcon } from "../content/icons.ts";
import { t } from "../language/text.ts";
import { type Mechanic, markedTumors } from "./mechanic.ts";

const HORNS_SIGN = signatureBadge(
  solid(both("M8 2 Q30 0 23 -26 Q19 -11 6 -11 Z"), BONE, 2.4),
  solid(rounded(6, -15, -12, 15, -12, 9, 25, -9, 25), "#8e9bc4", 2.6),
  flat(both("M3 4 L11 -2 L10 6 Z"), "#ffd93b"),
);
/** The sign on a tumor that is hard enough to stop a rampage. */
const PILLAR_SIGN = art(
  inked(oval(0, 0, 31), 3.5, PALETTE.gold),
  line(`${oval(0, 0, 15)} M0 -24 L0 -9 M0 9 L0 24 M-24 0 L-9 0 M9 0 L24 0`, PALETTE.ink, 5),
);

/** The tumor of `tier` or above that a boss would crash into at the end of this lane. */
export function pillarAhead({ board }: RaidView, lane: WarningView, width: number, tier: number): number | undefined {
  const { run } = crashAlong(board, lane, width, lane.facing);
  const crash = { x: lane.x + cosOf(lane.facing) * run, z: lane.z + sinOf(lane.facing) * run };
  return [...board.tiers.keys()].find(
    (tile) => board.tiers[tile] >= Math.max(1, tier) && tilesFromBody(board, tile, crash, width) === 0,
  );
}

/** The lane of the rampage under way, while it is steered and after it has locked. */
function rampageOf(scene: Scene): { lane: WarningView; pillar: number | undefined } | undefined {
  const { view, boss } = scene;
  const attack = Object.values(boss.attacks)[view.boss.attack];
  if (attack?.pattern !== "rampage") return undefined;
  const lane = view.warnings.findLast(({ threat }) => threat === Threat.Lure || threat === Threat.Charge);
  return lane && { lane, pillar: pillarAhead(view, lane, boss.width, attack.tier) };
}

function drawPillarSigns(scene: Scene): void {
  const { brush } = scene;
  const pillars = markedTumors(scene, "rampage");
  if (!pillars) return;
  const rampage = rampageOf(scene);
  for (const tile of pillars) {
    const [x, z] = [middleX(scene, tile), middleZ(scene, tile)];
    const isAhead = tile === rampage?.pillar;
    if (rampage) {
      lay(scene, x, z);
      brush.wash(BRACKETS, isAhead ? TINT.good : TINT.gold, 1, 0, 0, 1.15 + pulse(scene, 2) * 0.1);
      brush.close();
    }
    stand(scene, x, z);
    if (rampage) brush.put(isAhead ? MET : PILLAR_SIGN, 22, -34, 0, 0.7);
    else brush.put(PILLAR_SIGN, 30, -40, 0, 0.5);
    brush.close();
  }
  const hunted = rampage && scene.actors.find(rampage.lane.follows);
  if (hunted) {
    stand(scene, hunted.x, hunted.z, SIGN_HEIGHT);
    brush.stamp(HORNS_SIGN);
    brush.close();
  }
  if (!rampage || rampage.pillar !== undefined) return;
  const { x, z, facing, length } = rampage.lane;
  stand(scene, x + Math.cos(radians(facing)) * (length - 0.3), z + Math.sin(radians(facing)) * (length - 0.3), 0.4);
  brush.put(UNMET, 0, 0, 0, 0.85);
  brush.close();
}

export const RAMPAGE: Mechanic = {
  pattern: "rampage",
  name: t("Rampage"),
  sign: HORNS_SIGN,
  stances: {
    windup: stance({ rear: -0.7, crouch: 1, arm: 1, offArm: 1, jaw: 1 }),
    blow: stance({ rear: -1, crouch: 0.4, arm: 0.7, jaw: 0.5 }),
    sound: "warning",
  },
  threats: {
    [Threat.Lure]: {
      tint: TINT.gold,
      tintWhenMet: (scene) => (rampageOf(scene)?.pillar === undefined ? undefined : TINT.good),
      arrows: true,
    },
  },
  draw: { overCreatures: drawPillarSigns },
  defeat: (boss) => t("{boss} crashed into the wrong things, and each crash hit everyone.", { boss }),
  entries: {
    rampage: {
      title: t("Rampage"),
      picture: (subject) => [
        floorShape(LANE, PALETTE.good),
        at(artIcon(HORNS_SIGN), 24, 50, 44),
        at(artIcon(tierOf(subject, "rampage").body), 76, 48, 48),
      ],
      line: () => t("If a lane follows you, lead it into a marked tumor. Then step out."),
      page: (subject) => [
        t(
          "Stand so that the lane ends on a tumor of {tier} or above: it turns green. Once it stops following you, the boss charges.",
          { tier: tierOf(subject, "rampage").name },
        ),
        Boolean(attackOf(subject, "rampage")?.guardShare) && t("That crash strips part of its guard."),
        t("A crash into anything else hurts the whole party."),
      ],
      ...warnedBy(Threat.Lure, ofPattern("rampage")),
    },
  },
};
