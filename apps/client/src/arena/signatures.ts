/** The tumors that matter to a boss's signature, and whether a rampage is about to end on one. */

import { cosOf, crashAlong, type RaidView, sinOf, Threat, tilesFromBody, type WarningView } from "@matchblade/sim";
import { BRACKETS } from "../art/marks.ts";
import { HORNS_SIGN, MET, UNMET } from "../art/signs.ts";
import { signatureContent, signatureOf } from "../content/signatures.ts";
import { radians } from "./easing.ts";
import { lay, stand } from "./paint-context.ts";
import { SIGN_HEIGHT } from "./party-marks.ts";
import { middleX, middleZ, pulse, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

/** The tumor of `tier` or above that a boss would crash into at the end of this lane. */
export function pillarAhead({ board }: RaidView, lane: WarningView, width: number, tier: number): number | undefined {
  const { run } = crashAlong(board, lane, width, lane.facing);
  const crash = { x: lane.x + cosOf(lane.facing) * run, z: lane.z + sinOf(lane.facing) * run };
  return [...board.tiers.keys()].find(
    (tile) => board.tiers[tile] >= Math.max(1, tier) && tilesFromBody(board, tile, crash, width) === 0,
  );
}

/** The lane of the rampage under way, while it is steered and after it has locked. */
export function rampageOf(scene: Scene): { lane: WarningView; pillar: number | undefined } | undefined {
  const { view, boss } = scene;
  const attack = Object.values(boss.attacks)[view.boss.attack];
  if (attack?.pattern !== "rampage") return undefined;
  const lane = view.warnings.findLast(({ threat }) => threat === Threat.Lure || threat === Threat.Charge);
  return lane && { lane, pillar: pillarAhead(view, lane, boss.width, attack.tier) };
}

export function drawSignatureSigns(scene: Scene): void {
  const { brush, view } = scene;
  const { board } = view;
  const attack = signatureOf(view, scene.boss)?.attack;
  const sign = attack && signatureContent(attack.pattern).tumorSign;
  if (!sign || !("tier" in attack)) return;
  const rampage = rampageOf(scene);
  for (const [tile, tier] of board.tiers.entries()) {
    if (tier < Math.max(1, attack.tier)) continue;
    const [x, z] = [middleX(scene, tile), middleZ(scene, tile)];
    const isAhead = tile === rampage?.pillar;
    if (rampage) {
      lay(scene, x, z);
      brush.wash(BRACKETS, isAhead ? TINT.good : TINT.gold, 1, 0, 0, 1.15 + pulse(scene, 2) * 0.1);
      brush.close();
    }
    stand(scene, x, z);
    if (rampage) brush.put(isAhead ? MET : sign, 22, -34, 0, 0.7);
    else brush.put(sign, 30, -40, 0, 0.5);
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
