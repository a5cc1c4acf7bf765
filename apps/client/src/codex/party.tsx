import { abilityRefusal, Gem, ROLES, type Role, WEAPONS } from "@matchblade/sim";
import { PALETTE } from "../art/palette.ts";
import type { Entry } from "../content/codex-entry.ts";
import { at, badged, circle, face, floorShape } from "../content/codex-pictures.tsx";
import { fighterPortrait, gemIcon, roleIcon } from "../content/icons.ts";
import { ROLE_CONTENT, roleOf } from "../content/roles.ts";
import { Prompt } from "../controls/prompt.tsx";

function roleEntry(role: Role, line: Entry["line"], advice: string): Entry {
  const index = ROLES.indexOf(role);
  return {
    title: ROLE_CONTENT[role].name,
    picture: () => badged(fighterPortrait({ seat: index % 4, role: index }, WEAPONS[0]), roleIcon(role)),
    line,
    page: ({ rules }) => [
      advice,
      "An ability costs form and soulfire, so match green stars and violet flames.",
      rules.roles.sharedForm > 0 && "Each teammate of another role gains a little from it, towards their own.",
    ],
    isMet: ({ view, fighter, rules }) =>
      roleOf(fighter) === role && !fighter.downed && abilityRefusal(view, fighter, rules) === undefined,
  };
}

const ROLE_ENTRIES: Record<Role, Entry> = {
  bulwark: roleEntry(
    "bulwark",
    () => (
      <>
        Press <Prompt action="ability" /> to draw the boss, and shield yourself and those near.
      </>
    ),
    "The shield lasts a few seconds, and cannot be raised again at once. Raise it under a stack, or over a friend who is being revived.",
  ),
  sapper: roleEntry(
    "sapper",
    () => (
      <>
        Press <Prompt action="ability" /> to merge two pocketed bombs into a stronger one.
      </>
    ),
    "It takes your two weakest, which also frees a place in your satchel.",
  ),
  weaver: roleEntry(
    "weaver",
    () => (
      <>
        Press <Prompt action="ability" /> for an extra swap that needs no match.
      </>
    ),
    "Use it to set up a large match, then make that match with the turn's own swap.",
  ),
  mender: roleEntry(
    "mender",
    ({ rules }) =>
      rules.falls.final ? (
        <>
          Press <Prompt action="ability" /> to heal yourself and those near.
        </>
      ) : (
        <>
          Press <Prompt action="ability" /> to heal yourself and those near, and raise one who is down.
        </>
      ),
    "It does most when the party is gathered.",
  ),
};

/** Roles, and what happens when a fighter falls. */
export const PARTY = {
  ...ROLE_ENTRIES,
  rallying: {
    title: "Rallying",
    picture: () => [face(0, 42, 44, 72), at(gemIcon(Gem.Health), 73, 73, 48)],
    line: () => "While down you can swap the gems beside you. Match hearts to get up.",
    page: () => ["After a match of hearts you get up with no help. Other matches count as they always do."],
    applies: ({ falls }) => !falls.final,
    isMet: ({ fighter }) => fighter.downed && fighter.reviveTick === 0,
    urgent: true,
  },
  falls: {
    title: "Falls",
    picture: () => [
      floorShape(circle(45) + circle(38), PALETTE.good),
      face(0, 36, 44, 44),
      <g key="fallen" transform="rotate(80 66 60)">
        {face(1, 66, 60, 40)}
      </g>,
    ],
    line: () => "Stay beside a fallen friend until the ring fills, to revive them.",
    page: ({ rules }) => [
      rules.falls.extraReviveTicks > 0 && "Each fall makes that fighter's next revive longer.",
      rules.falls.carriedAfter > 0 && "One who keeps falling is carried: the boss eases to suit the rest of the party.",
      "If you step away to dodge, the ring waits for you.",
      "The raid is lost when everyone is down and nobody can get up.",
    ],
    applies: ({ falls }) => !falls.final,
    isMet: ({ view, fighter }) => !fighter.downed && view.fighters.some(({ downed }) => downed),
  },
} satisfies Record<string, Entry>;
