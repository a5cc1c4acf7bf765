/** The Brood's clutch of eggs, and her thieves. `arena/minions.ts` draws any minion's hatching timer and stolen bomb. */
import type { MinionRules } from "@matchblade/sim";
import { PARTICLES } from "../arena/particles.ts";
import { atCreature, atTile, isOfInterest, shout } from "../arena/placing.ts";
import { isMine } from "../arena/scene.ts";
import { TINT } from "../arena/tints.ts";
import { EGG } from "../art/items.ts";
import { placed } from "../art/layers.ts";
import { signatureBadge } from "../art/signs.ts";
import { isEgg, minionsThat, summoned } from "../content/codex-entry.ts";
import { badged } from "../content/codex-pictures.tsx";
import { bombIcon, minionIcon } from "../content/icons.ts";
import { t } from "../language/text.ts";
import type { Mechanic } from "./mechanic.ts";

const EGG_SIGN = signatureBadge(placed(0, 24, 1.08, EGG));

function isThief({ stealsBombs, robsSatchels }: MinionRules): boolean {
  return stealsBombs || robsSatchels;
}

export const CLUTCH: Mechanic = {
  pattern: "summon",
  includes: ({ form }) => form > 0,
  name: t("Clutch"),
  sign: EGG_SIGN,
  events: {
    robbed: atCreature((scene, event, actor) => {
      if (isOfInterest(scene, event.target)) shout(scene, actor, t("Robbed!"), TINT.summons);
      scene.playSound("stolen", actor.x, isMine(scene, event.target) ? 1 : 0.5);
    }),
    eggCracked: atCreature((scene, event, actor) => {
      const { x, z } = actor;
      actor.struckAt = scene.now;
      if (event.spared === 1) shout(scene, actor, t("Cracked!"), TINT.white, 1.5);
      scene.particles.emit(PARTICLES.debris, TINT.white, x, 0.7, z, { count: 6 });
      scene.playSound("eggCracked", x);
    }),
    eggHatched: atTile((scene, _event, { x, z }) => {
      scene.particles.emit(PARTICLES.debris, TINT.white, x, 0.5, z, { count: 8 });
      scene.playSound("eggCracked", x, 1, 0.6);
    }),
  },
  entries: {
    eggs: {
      title: t("Eggs"),
      picture: (subject) => badged(minionIcon(summoned(subject).find(isEgg) ?? "egg"), bombIcon()),
      line: () => t("Crack eggs with a bomb, then finish them with a blade."),
      page: (subject) => [
        t(
          "Nothing else hurts a whole egg. One blast can crack all that lie together. An egg that has swallowed the bomb drops it when it dies.",
        ),
        summoned(subject).some(({ hatchHeal }) => hatchHeal > 0)
          ? t("When its ring runs out an egg hatches, and heals the boss.")
          : t("When its ring runs out an egg hatches."),
      ],
      ...minionsThat(isEgg),
    },
    thieves: {
      title: t("Thieves"),
      picture: (subject) => badged(minionIcon(summoned(subject).find(isThief) ?? "spider"), bombIcon()),
      line: (subject) =>
        summoned(subject).some((minion) => isThief(minion) && minion.feedsBoss)
          ? t("Thieves take bombs to heal the boss. Cut them down on the way.")
          : t("Thieves take your bombs. Cut them down to get them back."),
      page: (subject) => [
        summoned(subject).some(({ stealsBombs }) => stealsBombs) &&
          t("They pick up any bomb that is not under the boss."),
        summoned(subject).some(({ robsSatchels }) => robsSatchels) &&
          t("A hit from one takes the strongest bomb in your satchel."),
        t("A thief drops its bomb when it dies."),
      ],
      ...minionsThat(isThief),
    },
  },
};
