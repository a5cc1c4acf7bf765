import { type AttackRules, BossState, Gem, manhattan, TICKS_PER_SECOND, tileAt, WEAPONS } from "@matchblade/sim";
import { HOT_BOMB, PADLOCK, RUBBLE } from "../art/items.ts";
import { PALETTE } from "../art/palette.ts";
import { type Entry, happened } from "../content/codex-entry.ts";
import { at, badged, circle, face, floorShape } from "../content/codex-pictures.tsx";
import { artIcon, bombIcon, gemIcon, heartIcon, sealIcon, weakGemIcon, weaponIcon } from "../content/icons.ts";
import { Prompt } from "../controls/prompt.tsx";

const ENRAGE_NOTICE_TICKS = 45 * TICKS_PER_SECOND;

function isJumpable(attack: AttackRules): boolean {
  return attack.pattern === "wave" || ("jumpable" in attack && attack.jumpable);
}

/** The loop of every fight: swaps, dodging, bombs, the guard and the heart. */
export const BASICS = {
  swaps: {
    title: "Swaps",
    picture: () => [
      at(gemIcon(Gem.Form), 20, 50, 34),
      at(gemIcon(Gem.Form), 50, 50, 34),
      at(gemIcon(Gem.Form), 80, 34, 34),
      at(gemIcon(Gem.Shards), 80, 68, 30),
    ],
    line: () => "Swap two gems near you, once a turn. A large match leaves a bomb.",
    page: () => [
      "Three or more of a colour in a line match. Runs that cross count as one match, and a larger match leaves a stronger bomb.",
      "The party shares the turn, which the dial counts down.",
    ],
    isMet: () => true,
  },
  guard: {
    title: "Guard",
    picture: () => badged(weaponIcon(WEAPONS[0]), gemIcon(Gem.Toughness)),
    line: () => (
      <>
        Swing with <Prompt action="attack" /> until the boss's guard is gone, and it staggers.
      </>
    ),
    page: ({ rules }) => [
      "A staggered boss stands still and has no defence against bombs. It waits for those lobbed in the stagger, then rises with a new guard.",
      rules.weakness.staggerBonus > 0 && "Any swap during a stagger strengthens one of your bombs.",
    ],
    isMet: () => true,
  },
  strikes: {
    title: "Warnings",
    picture: () => [floorShape("M10 56 50 10a60 60 0 0 1 12 76z"), face(0, 82, 80)],
    line: () => (
      <>
        A red shape strikes when it is full. Step out, or dash with <Prompt action="dash" />.
      </>
    ),
    page: () => ["Circles, cones and lanes all work alike. Hits wear down your armour, and then hurt more."],
    covers: (attack) => ["slam", "sweep", "cross"].includes(attack.pattern) && !isJumpable(attack),
  },
  waves: {
    title: "Waves",
    picture: () => [floorShape(circle(44) + circle(30), PALETTE.jump), face(0, 50, 20)],
    line: () => (
      <>
        An amber shape runs along the floor. Jump it with <Prompt action="jump" />.
      </>
    ),
    page: () => ["Jump just as it reaches you, or as it fills. A jump does not clear a red shape."],
    covers: isJumpable,
  },
  bombs: {
    title: "Bombs",
    picture: () => badged(bombIcon(), heartIcon()),
    line: () => (
      <>
        Walk onto a bomb to pocket it. Lob it under the boss with <Prompt action="lob" />.
      </>
    ),
    page: () => [
      "Only bombs hurt the heart. A bomb's number is its damage, and its pips are the turns left. A pocketed bomb never goes off.",
      "If it is under your feet, jump and land on it.",
    ],
    isMet: ({ view, fighter }) => view.bombs.length + fighter.satchel.length > 0,
  },
  weakColour: {
    title: "Weak colour",
    picture: () => badged(weakGemIcon(Gem.Soulfire), bombIcon()),
    line: () => "Match the bright gems while you carry a bomb: it grows stronger.",
    page: () => [
      "They are the boss's weak colour. Its bar shows the colour, and the one that comes next.",
      "Your weakest bomb gains. Only your own swap counts, not a cascade, so pocket a bomb first and then look for the colour.",
    ],
    applies: ({ weakness }) => weakness.turns > 0 && weakness.bonus > 0,
    isMet: ({ fighter }) => fighter.satchel.length > 0,
  },
  seal: {
    title: "Seal",
    picture: () => badged(sealIcon(), weakGemIcon(Gem.Form)),
    line: () => "Its guard is sealed. Match the bright gems, or it will not break.",
    page: () => [
      "On the harder difficulties each fresh guard is sealed. The seal's number is how many gems of the weak colour the party must still match.",
      "Cascades do not count. Keep swinging meanwhile: the guard holds at 1, and the first hit after the seal staggers it.",
    ],
    applies: ({ weakness }) => weakness.turns > 0 && weakness.sealGems > 0,
    isMet: ({ view }) => view.boss.seal > 0,
    urgent: true,
  },
  ward: {
    title: "Ward",
    picture: () => [at(heartIcon(), 50, 52, 56), floorShape(circle(44), PALETTE.ward)],
    line: () => "While the boss is warded, keep your bombs and break its guard.",
    page: ({ rules }) => [
      "Each notch on the heart begins a phase, with new attacks and a ward.",
      rules.bossFight.wardResistancePercent < 100 ? "Under a ward, bombs do less." : "Under a ward, bombs do nothing.",
      "In later phases a boss may resist part of every blast, but never while it is staggered.",
    ],
    applies: ({ bossFight }) => bossFight.wardResistancePercent > 0,
    isMet: ({ view }) => view.boss.warded && view.boss.state !== BossState.Staggered,
  },
  enrage: {
    title: "Enrage",
    picture: () => [floorShape(circle(42)), <path key="hands" d="M50 22v28l18 12" class="hands" />],
    line: () => "The enrage is near. Soon after it the raid is lost: use every bomb.",
    page: () => [
      "The clock on the boss's bar counts down to it. An enraged boss is at its fiercest, and you have only a little longer to finish.",
    ],
    isMet: ({ view }) => view.enrageTick - view.tick < ENRAGE_NOTICE_TICKS,
  },
} satisfies Record<string, Entry>;

/** What can wait until the loop and the boss's attacks are known. */
export const FINER_POINTS = {
  fuses: {
    title: "Fuses",
    picture: () => at(artIcon(HOT_BOMB)),
    line: () => (
      <>
        Fuses burn by turns. To hurry one, swap, or pass with <Prompt action="pass" />.
      </>
    ),
    page: () => [
      "While a lobbed bomb ticks, the turn ends as soon as everyone has swapped or passed. Otherwise it runs its full length.",
      "Keep your swap to hold a blast back, as when a stagger is near. A red bomb explodes as this turn ends.",
    ],
    isMet: ({ view, fighter }) => view.bombs.some(({ lobbed, owner }) => lobbed && owner === fighter.id),
  },
  blasts: {
    title: "Blasts",
    picture: () => [floorShape("M50 4 96 50 50 96 4 50z"), at(artIcon(HOT_BOMB), 50, 48, 48)],
    line: () => "Blasts hurt you too. Leave the tiles around a red bomb, or pocket it.",
    page: ({ rules }) => [
      "Solid tiles take its full damage, and striped ones less. Armour does not help.",
      !rules.bombs.friendlyFire && "A bomb that a teammate has lobbed cannot hurt you.",
    ],
    applies: ({ bombs }) => bombs.fighterFactor > 0,
    isMet: ({ view, fighter, rules }) =>
      view.bombs.some(
        ({ tile, fuseTurns, lobbed, owner }) =>
          fuseTurns === 1 &&
          (!lobbed || owner === fighter.id) &&
          manhattan(view.board, tile, tileAt(view.board, fighter.x, fighter.z)) <= rules.bombs.radiusTiles,
      ),
  },
  oneShot: {
    title: "One-shot protection",
    picture: () => badged(heartIcon(), artIcon(HOT_BOMB)),
    line: () => "No single bomb breaks a whole heart: it holds at 1. Hit it again.",
    page: () => ["Once a heart has taken any damage, the protection is gone."],
    applies: ({ bombs }) => bombs.oneShotProtection,
    isMet: ({ events }) => events.some((event) => "spared" in event && event.spared === 1),
  },
  gauges: {
    title: "Gauges",
    picture: () => [
      at(gemIcon(Gem.Health), 29, 29, 42),
      at(gemIcon(Gem.Shards), 71, 29, 42),
      at(gemIcon(Gem.Soulfire), 29, 71, 42),
      at(gemIcon(Gem.Form), 71, 71, 42),
    ],
    line: () => "A match refills the gauge that bears its gem. Match hearts to heal.",
    page: () => [
      "Health does not come back by itself. Shards and toughness are two layers of armour over it.",
      "Soulfire pays for throws, and form for dashes and tosses. Your ability takes both.",
    ],
    isMet: ({ fighter, rules }) => !fighter.downed && fighter.health < rules.fighter.health / 2,
  },
  throws: {
    title: "Throws",
    picture: () => badged(weaponIcon(WEAPONS[1]), gemIcon(Gem.Soulfire)),
    line: () => (
      <>
        Hold <Prompt action="attack" /> and let go to throw your weapon. It strips armour.
      </>
    ),
    page: () => [
      "A longer hold throws harder, and a hard throw sticks in its victim. It costs soulfire, and you are unarmed until the weapon returns.",
    ],
    isMet: ({ view }) => view.boss.phase > 0,
  },
  rubble: {
    title: "Rubble",
    picture: () => at(artIcon(RUBBLE)),
    line: () => (
      <>
        <Prompt action="action" /> picks up rubble. Your next throw is then free.
      </>
    ),
    page: () => [
      "Broken tumors drop it. Throwing it costs no soulfire, and you keep your weapon. It cannot hurt a tumor.",
    ],
    isMet: ({ view }) => view.rubble.length > 0,
  },
  pins: {
    title: "Pins",
    picture: () => badged(artIcon(PADLOCK), weaponIcon(WEAPONS[0])),
    line: () => "A hard throw pins an enemy whose back is to a wall or a tumor.",
    page: () => ["A padlock shows that it cannot walk or charge. Afterwards a boss resists pins for a while."],
    isMet: ({ view }) => [view.boss, ...view.minions].some(({ pinned }) => pinned),
  },
  headShots: {
    title: "Head shots",
    picture: () => [floorShape("M50 60 14 18a56 56 0 0 1 72 0z"), at(weaponIcon(WEAPONS[0]), 50, 66, 60)],
    line: () => "A blade or a spike in the head turns its victim to face it.",
    page: () => [
      "Jump and throw at a boss's head to turn its next attack away from a friend. Some enemies have no head to turn.",
    ],
    isMet: ({ events }) => events.some((event) => event.kind === "impaled" && event.head === 1),
  },
  airSwings: {
    title: "Air swings",
    picture: () => <g transform="rotate(135 50 50)">{at(weaponIcon(WEAPONS[0]), 50, 50, 68)}</g>,
    line: () => "Swing in the air, too. Let go of movement to strike straight down.",
    page: () => ["You strike down only as you fall. When it hits, you bounce."],
    isMet: (moment) => moment.fighter.y > 0 && moment.view.boss.phase > 0 && happened(moment, "hit"),
  },
} satisfies Record<string, Entry>;
