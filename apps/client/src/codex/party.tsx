import { Gem, ROLES, type Role, WEAPON_OF } from "@matchblade/sim";
import { PALETTE } from "../art/palette.ts";
import type { Entry } from "../content/codex-entry.ts";
import { at, badged, circle, face, floorShape } from "../content/codex-pictures.tsx";
import { bombIcon, fighterFace, fighterPortrait, gemIcon, roleIcon } from "../content/icons.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { weaponContent } from "../content/weapons.ts";
import { t } from "../language/text.ts";

function roleEntry(role: Role, advice: string): Entry {
  const index = ROLES.indexOf(role);
  const { name, blurb } = ROLE_CONTENT[role];
  return {
    title: name,
    picture: () => badged(fighterPortrait({ seat: index % 4, role: index }, WEAPON_OF[role]), roleIcon(role)),
    line: () => blurb,
    page: () => [advice, weaponContent(WEAPON_OF[role]).roleLine],
  };
}

const ROLE_ENTRIES: Record<Role, Entry> = {
  bulwark: roleEntry("bulwark", t("Stay beside your friends, above all in a stack.")),
  sapper: roleEntry("sapper", t("Leave the small bombs to the Sapper, since each gains as much as a large one.")),
  weaver: roleEntry("weaver", t("Take the largest match. The weak colour strips more still.")),
  mender: roleEntry("mender", t("It heals from anywhere on the board, but not while it is down.")),
};

/** Roles, and what happens when a fighter falls. */
export const PARTY = {
  ...ROLE_ENTRIES,
  helpers: {
    title: t("Bots"),
    picture: () => badged(fighterFace({ seat: 1 }), bombIcon()),
    line: () => t("Bots set up matches and hand you their bombs. The heart is up to you."),
    page: () => [
      t("They also break the guard and revive. The gem that a bot marks is part of a match that it has set up."),
    ],
  },
  rallying: {
    title: t("Rallying"),
    picture: () => [face(0, 42, 44, 72), at(gemIcon(Gem.Health), 73, 73, 48)],
    line: () => t("While down you can swap the gems beside you. Match hearts to get up."),
    page: () => [t("After a match of hearts you get up with no help. Other matches count as they always do.")],
    applies: ({ falls }) => !falls.final,
  },
  falls: {
    title: t("Falls"),
    picture: () => [
      floorShape(circle(45) + circle(38), PALETTE.good),
      face(0, 36, 44, 44),
      <g key="fallen" transform="rotate(80 66 60)">
        {face(1, 66, 60, 40)}
      </g>,
    ],
    line: () => t("Stay beside a fallen friend until the ring fills, to revive them."),
    page: ({ rules }) => [
      rules.falls.extraReviveTicks > 0 && t("Each fall makes that fighter's next revive longer."),
      rules.falls.carriedAfter > 0 &&
        t("One who keeps falling is carried: the boss eases to suit the rest of the party."),
      t("If you step away to dodge, the ring waits for you."),
      t("The raid is lost when everyone is down and nobody can get up."),
    ],
    applies: ({ falls }) => !falls.final,
  },
} satisfies Record<string, Entry>;
