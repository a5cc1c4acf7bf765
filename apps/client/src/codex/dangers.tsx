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

/** What bosses and their minions do. */
export const DANGERS = {
  stack: {
    title: "Stack",
    picture: () => marked("stack", [26, 82], [50, 82], [74, 82]),
    line: () => "When a circle's arrows point in, gather inside to share the blow.",
    page: () => [
      "The circle follows one fighter, and its damage is split among all who are inside. If it is on you, run to your friends.",
      "A fighter who stands alone gets a soak instead.",
    ],
    ...warnedBy(Threat.Stack, (attack, { alone }) => attack.pattern === "stack" && !alone),
  },
  spread: {
    title: "Spread",
    picture: () => marked("spread", [16, 82], [84, 82]),
    line: ({ alone }) =>
      alone
        ? "When a circle's arrows point out, leave it."
        : "When a circle's arrows point out, move away from your friends.",
    page: () => [
      "Each fighter carries a circle, which hurts everyone else inside it.",
      "For a fighter who stands alone, the circle stays put and must be left.",
    ],
    ...warnedBy(Threat.Spread, ofPattern("spread")),
  },
  soak: {
    title: "Soak",
    picture: () => marked("soak", [50, 82]),
    line: () => "When a circle's arrow points down, someone must stand in it.",
    page: () => ["One fighter in each circle is enough, and takes no harm. An empty one hurts the whole party."],
    ...warnedBy(Threat.Soak, ({ pattern }, { alone }) => pattern === "soak" || (pattern === "stack" && alone)),
  },
  ...BOSS_ENTRIES,
  signature: {
    title: "Signatures",
    picture: () => badged(artIcon(DREAD_SIGN), gemIcon(Gem.Form)),
    line: () => "When the boss's form is full, its signature comes. Watch its bar.",
    page: () => [
      "A signature is the attack that sets a boss apart. Its sign is on the boss's bar, so you can get ready for it.",
    ],
    covers: ({ form }) => form > 0,
  },
  charges: {
    title: "Charges",
    picture: () => [
      floorShape(LANE),
      <path key="arrows" d="m22 40 10 10-10 10m22-20 10 10-10 10m22-20 10 10-10 10" class="hands" />,
    ],
    line: () => "A lane from the boss is a charge. Step out to the side.",
    page: (subject) => [
      attackOf(subject, "charge")?.tier
        ? `If it crashes into a tumor of ${tierOf(subject, "charge").name} or above, it is dazed and loses its toughness.`
        : "If it crashes into a wall or a tumor, it is dazed and loses its toughness.",
    ],
    covers: ofPattern("charge"),
  },
  spikes: {
    title: "Spikes",
    picture: () => [floorShape("M4 42h92v16h-92z"), at(artIcon(SPIKE), 50, 50, 70)],
    line: () => "A spike flies down each thin lane, and can stick in you. Step aside.",
    page: () => ["Some fly as high as your head, so do not count on leaping over."],
    covers: ofPattern("spikes"),
  },
  impaled: {
    title: "Impaled",
    picture: () => [face(0, 44, 50, 72), at(artIcon(SPIKE), 66, 56, 60)],
    line: () => (
      <>
        A spike in you drains health. Leap with <Prompt action="leap" />, or touch a friend.
      </>
    ),
    page: () => ["Armour does not help. With your back to a wall or a tumor, a spike also pins you there."],
  },
  tumors: {
    title: "Tumors",
    picture: () => [at(artIcon(TUMORS[3].body), 66, 42, 62), at(artIcon(TUMORS[0].body), 34, 62, 62)],
    line: ({ rules }) =>
      rules.tumors.sources.includes("special-weapon")
        ? "Swings bounce off tumors. Aim at one and attack, to throw your weapon."
        : "Tumors block the board, and swings bounce off. Go around them.",
    page: ({ rules }) => [
      "They block fighters, swaps and sliding gems. A sprout shows where the next will stand.",
      `They break a layer at a time, from ${rules.tumors.tiers[6].name} down to ${rules.tumors.tiers[0].name}.`,
      rules.tumors.sources.includes("bomb") && "Bombs break them too.",
      rules.tumors.refundSoulfire > 0 && "Each layer that you break gives you soulfire.",
    ],
    covers: ofPattern("sow"),
  },
  bursts: {
    title: "Bursts",
    picture: () => [floorShape(circle(45)), at(artIcon(TUMORS[0].body), 50, 48, 52)],
    line: () => "This boss bursts tumors. Leave the circle around one.",
    page: () => ["It always picks the weakest. With no tumors on the board, it has nothing to burst."],
    covers: ofPattern("burst"),
  },
  minions: {
    title: "Minions",
    picture: (subject) => at(minionIcon(summoned(subject).find((minion) => !isEgg(minion)) ?? "whelp")),
    line: () => (
      <>
        Cut a minion down, or get close and fling it with <Prompt action="bomb" />.
      </>
    ),
    page: ({ rules }) => [
      "A toss costs form, and hurts whatever the minion strikes.",
      rules.toss.interrupts && "Toss one at the boss to cancel the attack that it is winding up.",
    ],
    covers: minionsThat((minion) => !isEgg(minion)).covers,
  },
} satisfies Record<string, Entry>;
