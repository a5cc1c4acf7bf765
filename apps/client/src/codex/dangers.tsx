import { Gem, Threat } from "@matchblade/sim";
import { SPIKE } from "../art/items.ts";
import { DREAD_SIGN } from "../art/signs.ts";
import { TUMORS } from "../art/tumors.ts";
import { BOSS_ENTRIES } from "../bosses/index.ts";
import {
  attackOf,
  type Entry,
  isEgg,
  minionsThat,
  ofPattern,
  summoned,
  tierOf,
  warnedBy,
} from "../content/codex-entry.ts";
import { at, badged, circle, face, floorShape, LANE, marked } from "../content/codex-pictures.tsx";
import { artIcon, gemIcon, minionIcon } from "../content/icons.ts";
import { Prompt } from "../controls/prompt.tsx";
import { rich, t } from "../language/text.ts";

/** What bosses and their minions do. */
export const DANGERS = {
  stack: {
    title: t("Stack"),
    picture: () => marked("stack", [26, 82], [50, 82], [74, 82]),
    line: () => t("When a circle's arrows point in, gather inside to share the blow."),
    page: () => [
      t(
        "The circle follows one fighter, and its damage is split among all who are inside. If it is on you, run to your friends.",
      ),
      t("A fighter who stands alone gets a soak instead."),
    ],
    ...warnedBy(Threat.Stack, (attack, { alone }) => attack.pattern === "stack" && !alone),
  },
  spread: {
    title: t("Spread"),
    picture: () => marked("spread", [16, 82], [84, 82]),
    line: ({ alone }) =>
      alone
        ? t("When a circle's arrows point out, leave it.")
        : t("When a circle's arrows point out, move away from your friends."),
    page: () => [
      t("Each fighter carries a circle, which hurts everyone else inside it."),
      t("For a fighter who stands alone, the circle stays put and must be left."),
    ],
    ...warnedBy(Threat.Spread, ofPattern("spread")),
  },
  soak: {
    title: t("Soak"),
    picture: () => marked("soak", [50, 82]),
    line: () => t("When a circle's arrow points down, someone must stand in it."),
    page: () => [t("One fighter in each circle is enough, and takes no harm. An empty one hurts the whole party.")],
    ...warnedBy(Threat.Soak, ({ pattern }, { alone }) => pattern === "soak" || (pattern === "stack" && alone)),
  },
  ...BOSS_ENTRIES,
  signature: {
    title: t("Signatures"),
    picture: () => badged(artIcon(DREAD_SIGN), gemIcon(Gem.Form)),
    line: () => t("When the boss's form is full, its signature comes. Watch its bar."),
    page: () => [
      t(
        "A signature is the attack that sets a boss apart. Its sign is on the boss's bar, so you can get ready for it.",
      ),
    ],
    covers: ({ form }) => form > 0,
  },
  charges: {
    title: t("Charges"),
    picture: () => [
      floorShape(LANE),
      <path key="arrows" d="m22 40 10 10-10 10m22-20 10 10-10 10m22-20 10 10-10 10" class="hands" />,
    ],
    line: () => t("A lane from the boss is a charge. Step out to the side."),
    page: (subject) => [
      attackOf(subject, "charge")?.tier
        ? t("If it crashes into a tumor of {tier} or above, it is dazed and loses its toughness.", {
            tier: tierOf(subject, "charge").name,
          })
        : t("If it crashes into a wall or a tumor, it is dazed and loses its toughness."),
    ],
    covers: ofPattern("charge"),
  },
  spikes: {
    title: t("Spikes"),
    picture: () => [floorShape("M4 42h92v16h-92z"), at(artIcon(SPIKE), 50, 50, 70)],
    line: () => t("A spike flies down each thin lane, and can stick in you. Step aside."),
    page: () => [t("Some fly as high as your head, so do not count on leaping over.")],
    covers: ofPattern("spikes"),
  },
  impaled: {
    title: t("Impaled"),
    picture: () => [face(0, 44, 50, 72), at(artIcon(SPIKE), 66, 56, 60)],
    line: () =>
      rich("A spike in you drains health. Leap with {key}, or touch a friend.", { key: <Prompt action="leap" /> }),
    page: () => [t("Armour does not help. With your back to a wall or a tumor, a spike also pins you there.")],
  },
  tumors: {
    title: t("Tumors"),
    picture: () => [at(artIcon(TUMORS[3].body), 66, 42, 62), at(artIcon(TUMORS[0].body), 34, 62, 62)],
    line: ({ rules }) =>
      rules.tumors.sources.includes("special-weapon")
        ? t("Swings bounce off tumors. Aim at one and attack, to throw your weapon.")
        : t("Tumors block the board, and swings bounce off. Go around them."),
    page: ({ rules }) => [
      t("They block fighters, swaps and sliding gems. A sprout shows where the next will stand."),
      t("They break a layer at a time, from {hardest} down to {softest}.", {
        hardest: rules.tumors.tiers[6].name,
        softest: rules.tumors.tiers[0].name,
      }),
      rules.tumors.sources.includes("bomb") && t("Bombs break them too."),
      rules.tumors.refundSoulfire > 0 && t("Each layer that you break gives you soulfire."),
    ],
    covers: ofPattern("sow"),
  },
  bursts: {
    title: t("Bursts"),
    picture: () => [floorShape(circle(45)), at(artIcon(TUMORS[0].body), 50, 48, 52)],
    line: () => t("This boss bursts tumors. Leave the circle around one."),
    page: () => [t("It always picks the weakest. With no tumors on the board, it has nothing to burst.")],
    covers: ofPattern("burst"),
  },
  minions: {
    title: t("Minions"),
    picture: (subject) => at(minionIcon(summoned(subject).find((minion) => !isEgg(minion)) ?? "whelp")),
    line: () => rich("Cut a minion down, or get close and fling it with {key}.", { key: <Prompt action="bomb" /> }),
    page: ({ rules }) => [
      t("A toss costs form, and hurts whatever the minion strikes."),
      rules.toss.interrupts && t("Toss one at the boss to cancel the attack that it is winding up."),
    ],
    covers: minionsThat((minion) => !isEgg(minion)).covers,
  },
} satisfies Record<string, Entry>;
