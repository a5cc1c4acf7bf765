import { type AttackRules, Gem, WEAPONS } from "@matchblade/sim";
import { HOT_BOMB, PADLOCK } from "../art/items.ts";
import { PALETTE } from "../art/palette.ts";
import type { Entry } from "../content/codex-entry.ts";
import { at, badged, circle, face, floorShape } from "../content/codex-pictures.tsx";
import { artIcon, bombIcon, gemIcon, heartIcon, weakGemIcon, weaponIcon } from "../content/icons.ts";
import { Prompt } from "../controls/prompt.tsx";
import { rich, t } from "../language/text.ts";

function isJumpable(attack: AttackRules): boolean {
  return attack.pattern === "wave" || ("jumpable" in attack && attack.jumpable);
}

/** The loop of every fight: the two halves of a turn, swaps, dodging, bombs, the guard and the heart. */
export const BASICS = {
  turns: {
    title: t("Calm and clash"),
    picture: () => [at(gemIcon(Gem.Form), 28, 50, 46), at(weaponIcon(WEAPONS[0]), 72, 50, 54)],
    line: () => t("In the calm, read the gems: nothing attacks. After the horn, fight."),
    page: ({ rules }) => [
      t("Every turn is a calm and then a clash. Weapons work only in the clash."),
      rules.turns.stretchTicks > 0 && t("The calm waits a little for anyone who has not matched, and the clock stops."),
    ],
  },
  swaps: {
    title: t("Swaps"),
    picture: () => [
      at(gemIcon(Gem.Form), 20, 50, 34),
      at(gemIcon(Gem.Form), 50, 50, 34),
      at(gemIcon(Gem.Form), 80, 34, 34),
      at(gemIcon(Gem.Shards), 80, 68, 30),
    ],
    line: () => t("Match gems near you, once a turn. A large match leaves a bomb."),
    page: () => [
      t(
        "Three or more of a colour in a line match. Runs that cross count as one, and a larger match leaves a stronger bomb.",
      ),
    ],
  },
  guard: {
    title: t("Guard"),
    picture: () => badged(weaponIcon(WEAPONS[0]), gemIcon(Gem.Toughness)),
    line: () =>
      rich("Swing with {key} until the boss's guard is gone, and it staggers.", { key: <Prompt action="attack" /> }),
    page: () => [
      t("A staggered boss has no defence against bombs. It rises with a new guard after the turn's blasts."),
    ],
  },
  strikes: {
    title: t("Warnings"),
    picture: () => [floorShape("M10 56 50 10a60 60 0 0 1 12 76z"), face(0, 82, 80)],
    line: () =>
      rich("A red shape strikes when it is full. Step out, or leap with {key}.", { key: <Prompt action="leap" /> }),
    page: () => [t("Circles, cones and lanes all work alike. Hits wear down your armour, and then hurt more.")],
    covers: (attack) => ["slam", "sweep", "cross"].includes(attack.pattern) && !isJumpable(attack),
  },
  waves: {
    title: t("Waves"),
    picture: () => [floorShape(circle(44) + circle(30), PALETTE.jump), face(0, 50, 20)],
    line: () => rich("An amber shape runs along the floor. Leap it with {key}.", { key: <Prompt action="leap" /> }),
    page: () => [t("Leap just as it reaches you, or as it fills. A red shape hits you in the air too.")],
    covers: isJumpable,
  },
  bombs: {
    title: t("Bombs"),
    picture: () => badged(bombIcon(), heartIcon()),
    line: () =>
      rich("Walk onto a bomb to pocket it. Lob it under the boss with {key}.", { key: <Prompt action="bomb" /> }),
    page: () => [
      t("Only bombs hurt the heart. A bomb's number is its damage, and its pips are the turns left."),
      t("A lobbed bomb cannot be taken back, and explodes as the turn ends. Blasts cannot hurt you."),
      t("If one is under your feet, leap and land on it."),
    ],
  },
  weakColour: {
    title: t("Weak colour"),
    picture: () => badged(weakGemIcon(Gem.Soulfire), bombIcon()),
    line: () => t("Match the ringed gems: they strip the guard, and make stronger bombs."),
    page: () => [t("They are the boss's weak colour. It is shown on the boss's bar, and changes every few turns.")],
    applies: ({ weakness }) => weakness.turns > 0,
  },
  setUps: {
    title: t("Set-ups"),
    picture: () => [
      at(gemIcon(Gem.Form), 20, 68, 34),
      at(gemIcon(Gem.Form), 80, 68, 34),
      at(gemIcon(Gem.Form), 50, 20, 34),
      <path key="arrow" d="m40 48 10 10 10-10" class="hands" />,
    ],
    line: () => t("You also have a swap that needs no match. Build a larger one with it."),
    page: () => [
      t("Use it before your match or after, for yourself or for a friend. The gem that a friend holds is marked."),
    ],
    applies: ({ board }) => board.setUps > 0,
  },
  ward: {
    title: t("Ward"),
    picture: () => [at(heartIcon(), 50, 52, 56), floorShape(circle(44), PALETTE.ward)],
    line: () => t("While the boss is warded, keep your bombs and break its guard."),
    page: ({ rules }) => [
      t("Each notch on the heart begins a phase, with new attacks and a ward."),
      rules.bossFight.wardResistancePercent < 100
        ? t("Under a ward, bombs do less.")
        : t("Under a ward, bombs do nothing."),
      t("In later phases a boss may resist part of every blast, but never while it is staggered."),
    ],
    applies: ({ bossFight }) => bossFight.wardResistancePercent > 0,
  },
  enrage: {
    title: t("Enrage"),
    picture: () => [floorShape(circle(42)), <path key="hands" d="M50 22v28l18 12" class="hands" />],
    line: () => t("The enrage is near. Soon after it the raid is lost: use every bomb."),
    page: () => [
      t(
        "A clock counts down its last minute. An enraged boss is at its fiercest, and you have only a little longer to finish.",
      ),
    ],
  },
} satisfies Record<string, Entry>;

/** What can wait until the loop and the boss's attacks are known. */
export const FINER_POINTS = {
  oneShot: {
    title: t("One-shot protection"),
    picture: () => badged(heartIcon(), artIcon(HOT_BOMB)),
    line: () => t("No single bomb breaks a whole heart: it holds at 1. Hit it again."),
    page: () => [t("Once a heart has taken any damage, the protection is gone.")],
    applies: ({ bombs }) => bombs.oneShotProtection,
  },
  gauges: {
    title: t("Health and aspects"),
    picture: () => [
      at(gemIcon(Gem.Health), 29, 29, 42),
      at(gemIcon(Gem.Shards), 71, 29, 42),
      at(gemIcon(Gem.Soulfire), 29, 71, 42),
      at(gemIcon(Gem.Form), 71, 71, 42),
    ],
    line: () => t("Each colour of gem refills something. Match hearts to heal."),
    page: () => [
      t("Health does not come back by itself. Every creature also has four aspects, which slowly do."),
      t("Shards are the outer armour. A hit takes them first, and what they cannot pay falls on toughness."),
      t(
        "Toughness is the inner armour. Once both are gone, hits hurt health in full. The ring around your face shows the two.",
      ),
      t("Soulfire pays for throws, and fills Attack. An enemy with none attacks less often."),
      t("Form pays for a leap's dash and for tosses, and fills Leap. A boss spends it on its signature."),
      t("To see each as a bar, turn on Show all aspects in the settings."),
    ],
  },
  throws: {
    title: t("Throws"),
    picture: () => badged(weaponIcon(WEAPONS[1]), gemIcon(Gem.Soulfire)),
    line: () =>
      rich("Aim {key} at a far enemy to throw your weapon. It strips armour.", { key: <Prompt action="attack" /> }),
    page: () => [
      t(
        "A longer press throws harder, and the blade sticks in its victim. It costs soulfire, and you are unarmed until the weapon returns.",
      ),
    ],
  },
  pins: {
    title: t("Pins"),
    picture: () => badged(artIcon(PADLOCK), weaponIcon(WEAPONS[0])),
    line: () => t("A hard throw pins an enemy whose back is to a wall or a tumor."),
    page: () => [t("A padlock shows that it cannot walk or charge. Afterwards a boss resists pins for a while.")],
  },
  headShots: {
    title: t("Head shots"),
    picture: () => [floorShape("M50 60 14 18a56 56 0 0 1 72 0z"), at(weaponIcon(WEAPONS[0]), 50, 66, 60)],
    line: () => t("A blade or a spike in the head turns its victim to face it."),
    page: () => [
      t(
        "Leap and throw at a boss's head to turn its next attack away from a friend. Some enemies have no head to turn.",
      ),
    ],
  },
  airSwings: {
    title: t("Air swings"),
    picture: () => <g transform="rotate(135 50 50)">{at(weaponIcon(WEAPONS[0]), 50, 50, 68)}</g>,
    line: () => t("Swing in the air, too. Let go of movement to strike straight down."),
    page: () => [t("You strike down only as you fall. When it hits, you bounce.")],
  },
} satisfies Record<string, Entry>;
