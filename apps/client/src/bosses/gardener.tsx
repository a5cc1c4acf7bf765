/** The Gardener's bloom: every tumor grows, and the ripe ones heal the boss. */
import { Threat } from "@matchblade/sim";
import { stand } from "../arena/paint-context.ts";
import { middleX, middleZ, type Scene } from "../arena/scene.ts";
import { TINT } from "../arena/tints.ts";
import { heartStone } from "../art/gems.ts";
import { SPROUT } from "../art/items.ts";
import { art, inked, placed } from "../art/layers.ts";
import { WHITE } from "../art/materials.ts";
import { moved } from "../art/path.ts";
import { PLUS, signatureBadge } from "../art/signs.ts";
import { stance } from "../content/boss-stances.ts";
import { attackOf, ofPattern, tierOf, warnedBy } from "../content/codex-entry.ts";
import { badged } from "../content/codex-pictures.tsx";
import { artIcon, heartIcon } from "../content/icons.ts";
import { t } from "../language/text.ts";
import { type Mechanic, markedTumors } from "./mechanic.ts";

const GROW_SIGN = signatureBadge(placed(0, 24, 0.95, SPROUT));
/** The sign on a tumor that heals the boss's heart. */
const RIPE_SIGN = art(placed(0, 0, 1.15, heartStone()), inked(moved(PLUS, 0, -2, 0, 0.95), 2, WHITE));

function drawRipeSigns(scene: Scene): void {
  for (const tile of markedTumors(scene, "grow") ?? []) {
    stand(scene, middleX(scene, tile), middleZ(scene, tile));
    scene.brush.put(RIPE_SIGN, 30, -40, 0, 0.5);
    scene.brush.close();
  }
}

export const BLOOM: Mechanic = {
  pattern: "grow",
  name: t("Bloom"),
  sign: GROW_SIGN,
  stances: {
    windup: stance({ crouch: -0.6, arm: 1, offArm: 1, jaw: 0.5 }),
    blow: stance({ crouch: 0.8, jaw: 1 }),
    sound: "conjure",
  },
  threats: { [Threat.Grow]: { tint: TINT.growth } },
  draw: { overCreatures: drawRipeSigns },
  entries: {
    grow: {
      title: t("Bloom"),
      picture: (subject) => badged(artIcon(tierOf(subject, "grow").body), heartIcon()),
      line: (subject) =>
        attackOf(subject, "grow")?.heal
          ? t("Tumors grow, and from {tier} up they heal the boss. Break them down first.", {
              tier: tierOf(subject, "grow").name,
            })
          : t("Every tumor grows a layer. Break them while they are small."),
      page: (subject) => [
        t("All the tumors on the board gain a layer at once. Throw your weapon at them, or bomb them, before then."),
        Boolean(attackOf(subject, "grow")?.heal) && t("One that would heal the boss wears a heart: start with those."),
      ],
      ...warnedBy(Threat.Grow, ofPattern("grow")),
    },
  },
};
