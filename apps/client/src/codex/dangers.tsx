import { type AttackRules, Gem, ItemKind, type MinionRules, type Pattern, Threat, WEAPONS } from "@matchblade/sim";
import { artIcon, bombIcon, gemIcon, heartIcon, minionIcon, signatureIcon, weaponIcon } from "../art/icons.ts";
import { SPIKE } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import { PALETTE, SIGIL_COLOUR } from "../art/palette.ts";
import { TUMORS } from "../art/tumors.ts";
import { signatureContent } from "../content/signatures.ts";
import { Prompt } from "../controls/prompt.tsx";
import { type Entry, minionOf, type Subject } from "./entry.ts";
import { at, badged, circle, face, floorShape, LANE, marked } from "./pictures.tsx";

type Covers = NonNullable<Entry["covers"]>;

function ofPattern(...patterns: Pattern[]): Covers {
  return ({ pattern }) => patterns.includes(pattern);
}

function attackOf<Id extends Pattern>({ attacks }: Subject, id: Id): Extract<AttackRules, { pattern: Id }> | undefined {
  return attacks.find((attack): attack is Extract<AttackRules, { pattern: Id }> => attack.pattern === id);
}

/** The weakest tumor that counts for an attack. */
function tierOf(subject: Subject, id: "charge" | "grow" | "rampage"): { name: string; body: Art } {
  const index = Math.max(1, attackOf(subject, id)?.tier ?? 1) - 1;
  return { name: subject.rules.tumors.tiers[index].name, body: TUMORS[index].body };
}

/** Makes an urgent entry, for an attack that must be answered before its warning ends. */
function urgently(threat: Threat, covers: Covers): Pick<Entry, "covers" | "isMet" | "urgent"> {
  return { covers, isMet: ({ view }) => view.warnings.some((warning) => warning.threat === threat), urgent: true };
}

/** Makes an entry for a trait of minions. Its tip is due when such a minion is on the board. */
function minionsThat(hasTrait: (minion: MinionRules) => boolean): Pick<Entry, "covers" | "isMet"> {
  return {
    covers(attack, { rules }) {
      const minion = minionOf(attack, rules);
      return [minion, rules.minions[minion?.hatchesInto ?? ""]].some((kind) => kind && hasTrait(kind));
    },
    isMet: ({ view, rules }) => view.minions.some(({ kind }) => hasTrait(Object.values(rules.minions)[kind])),
  };
}

function summoned({ attacks, rules }: Subject): MinionRules[] {
  return attacks.flatMap((attack) => minionOf(attack, rules) ?? []);
}

function isThief({ stealsBombs, robsSatchels }: MinionRules): boolean {
  return stealsBombs || robsSatchels;
}

function isEgg({ hatchTicks }: MinionRules): boolean {
  return hatchTicks > 0;
}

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
    ...urgently(Threat.Stack, (attack, { alone }) => attack.pattern === "stack" && !alone),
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
    ...urgently(Threat.Spread, ofPattern("spread")),
  },
  soak: {
    title: "Soak",
    picture: () => marked("soak", [50, 82]),
    line: () => "When a circle's arrow points down, someone must stand in it.",
    page: () => ["One fighter in each circle is enough, and takes no harm. An empty one hurts the whole party."],
    ...urgently(Threat.Soak, ({ pattern }, { alone }) => pattern === "soak" || (pattern === "stack" && alone)),
  },
  grow: {
    title: signatureContent("grow").name,
    picture: (subject) => badged(artIcon(tierOf(subject, "grow").body), heartIcon()),
    line: (subject) =>
      attackOf(subject, "grow")?.heal
        ? `Tumors grow, and from ${tierOf(subject, "grow").name} up they heal the boss. Break them down first.`
        : "Every tumor grows a layer. Break them while they are small.",
    page: (subject) => [
      "All the tumors on the board gain a layer at once. Throw your weapon at them, or bomb them, before then.",
      Boolean(attackOf(subject, "grow")?.heal) && "One that would heal the boss wears a heart: start with those.",
    ],
    ...urgently(Threat.Grow, ofPattern("grow")),
  },
  rampage: {
    title: signatureContent("rampage").name,
    picture: (subject) => [
      floorShape(LANE, PALETTE.good),
      at(signatureIcon("rampage"), 24, 50, 44),
      at(artIcon(tierOf(subject, "rampage").body), 76, 48, 48),
    ],
    line: () => "If a lane follows you, lead it into a marked tumor. Then step out.",
    page: (subject) => [
      `Stand so that the lane ends on a tumor of ${tierOf(subject, "rampage").name} or above: it turns green. Once it stops following you, the boss charges.`,
      Boolean(attackOf(subject, "rampage")?.guardShare) && "That crash strips part of its guard.",
      "A crash into anything else hurts the whole party.",
    ],
    ...urgently(Threat.Lure, ofPattern("rampage")),
  },
  sigil: {
    title: signatureContent("sigil").name,
    picture: () => [
      floorShape("M6 6h88v88h-88z", SIGIL_COLOUR),
      ...[22, 50, 78].map((x) => at(gemIcon(Gem.Health), x, 50, 30)),
    ],
    line: () => "Make a match inside a glowing sigil before its time runs out.",
    page: (subject) => [
      "One matched gem inside is enough, of any colour, but a cascade does not count. Keep your swap until you are there.",
      Boolean(attackOf(subject, "sigil")?.bomb) && "A broken sigil leaves a bomb.",
      attackOf(subject, "sigil")?.heal
        ? "One that closes eats its gems, heals the boss and hits the whole party."
        : "One that closes eats its gems and hits the whole party.",
    ],
    ...urgently(Threat.Sigil, ofPattern("sigil")),
  },
  mirror: {
    title: signatureContent("mirror").name,
    picture: () => [
      floorShape("M50 5a45 45 0 0 0 0 90z", PALETTE.good),
      at(signatureIcon("mirror"), 70, 50, 56),
      at(weaponIcon(WEAPONS[0]), 26, 50, 44),
    ],
    line: () => "Its mirror sends blows back. Strike from the green side to shatter it.",
    page: (subject) => [
      "It turns slowly to the fighter who wears its sign. If that is you, stand still and hold its gaze; if you are alone, run around it.",
      attackOf(subject, "mirror")?.guardShare
        ? "The number is the hits that it can still take. Shattering it dazes the boss, and strips part of its guard."
        : "The number is the hits that it can still take. Shattering it dazes the boss.",
      "If it is whole when its time runs out, it hits the whole party.",
    ],
    ...urgently(Threat.Mirror, ofPattern("mirror")),
  },
  eggs: {
    title: "Eggs",
    picture: (subject) => badged(minionIcon(summoned(subject).find(isEgg) ?? "egg"), bombIcon()),
    line: () => "Crack eggs with a bomb, then finish them with a blade.",
    page: (subject) => [
      "Nothing else hurts a whole egg. One blast can crack all that lie together. An egg that has swallowed the bomb drops it when it dies.",
      summoned(subject).some(({ hatchHeal }) => hatchHeal > 0)
        ? "When its ring runs out an egg hatches, and heals the boss."
        : "When its ring runs out an egg hatches.",
    ],
    ...minionsThat(isEgg),
    urgent: true,
  },
  thieves: {
    title: "Thieves",
    picture: (subject) => badged(minionIcon(summoned(subject).find(isThief) ?? "spider"), bombIcon()),
    line: (subject) =>
      summoned(subject).some((minion) => isThief(minion) && minion.feedsBoss)
        ? "Thieves take bombs to heal the boss. Cut them down on the way."
        : "Thieves take your bombs. Cut them down to get them back.",
    page: (subject) => [
      summoned(subject).some(({ stealsBombs }) => stealsBombs) && "They pick up any bomb that is not under the boss.",
      summoned(subject).some(({ robsSatchels }) => robsSatchels) &&
        "A hit from one takes the strongest bomb in your satchel.",
      "A thief drops its bomb when it dies.",
    ],
    ...minionsThat(isThief),
  },
  signature: {
    title: "Signatures",
    picture: () => badged(signatureIcon("slam"), gemIcon(Gem.Form)),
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
    page: () => ["Some fly as high as your head, so do not count on a jump."],
    covers: ofPattern("spikes"),
  },
  impaled: {
    title: "Impaled",
    picture: () => [face(0, 44, 50, 72), at(artIcon(SPIKE), 66, 56, 60)],
    line: () => (
      <>
        A spike in you drains health. Dash with <Prompt action="dash" />, or touch a friend.
      </>
    ),
    page: () => ["Armour does not help. With your back to a wall or a tumor, a spike also pins you there."],
    isMet: ({ view, fighter }) =>
      view.items.some(({ victim, kind }) => victim === fighter.id && kind === ItemKind.Spike),
    urgent: true,
  },
  tumors: {
    title: "Tumors",
    picture: () => [at(artIcon(TUMORS[3].body), 66, 42, 62), at(artIcon(TUMORS[0].body), 34, 62, 62)],
    line: ({ rules }) =>
      rules.tumors.sources.includes("special-weapon")
        ? "Swings bounce off tumors. Throw your weapon at them."
        : "Tumors block the board, and swings bounce off. Go around them.",
    page: ({ rules }) => [
      "They block fighters, swaps and sliding gems. A sprout shows where the next will stand.",
      `They break a layer at a time, from ${rules.tumors.tiers[6].name} down to ${rules.tumors.tiers[0].name}.`,
      rules.tumors.sources.includes("bomb") && "Bombs break them too.",
      rules.tumors.refundSoulfire > 0 && "Each layer that you break gives you soulfire.",
    ],
    covers: ofPattern("sow"),
    isMet: ({ view }) => view.board.tiers.some((tier) => tier > 0),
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
        Cut a minion down, or get close and fling it with <Prompt action="action" />.
      </>
    ),
    page: ({ rules }) => [
      "A toss costs form, and hurts whatever the minion strikes.",
      rules.toss.interrupts && "Toss one at the boss to cancel the attack that it is winding up.",
    ],
    ...minionsThat((minion) => !isEgg(minion)),
  },
} satisfies Record<string, Entry>;
