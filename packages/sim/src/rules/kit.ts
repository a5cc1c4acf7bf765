/** A player chooses a role, and the weapon comes with it. */

export const WEAPONS = ["sword", "axe"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const ROLES = ["bulwark", "sapper", "weaver", "mender"] as const;
export type Role = (typeof ROLES)[number];

export const WEAPON_OF: Record<Role, Weapon> = { bulwark: "sword", sapper: "axe", weaver: "sword", mender: "axe" };

/** Each seat's role: its own choice, or else the first of those that the party has fewest of. */
export function fillRoles(chosen: readonly (Role | undefined)[]): Role[] {
  const roles = [...chosen];
  const count = (role: Role): number => roles.filter((taken) => taken === role).length;
  for (const seat of roles.keys())
    roles[seat] ??= ROLES.reduce((best, role) => (count(role) < count(best) ? role : best));
  return roles as Role[];
}
