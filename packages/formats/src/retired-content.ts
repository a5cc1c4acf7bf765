/** Relics that 0.3.0 had, each with the advice that a host who names it gets. A stock relic's effect has its id. */
export const RETIRED_RELICS: Record<string, string> = {
  chisel: "There is no seal to chip. The relic flint rewards the weak colour.",
  pockets: "A relic of your own can change bombs.satchelSize.",
  ember: "The relics bloodstone and thread heal.",
  spite: "Being hit earns nothing. The relic ghost rewards a dodge.",
  fork: "A stagger strengthens no bomb. The relic keystone strengthens large ones.",
  pavise: "The Bulwark's gift needs no button. See rules.roles.bulwark.",
  horn: "The Sapper merges no bombs. See rules.roles.sapper.",
  censer: "The Mender's gift needs no button. See rules.roles.mender.",
};

export const RENAMED_PACTS: Record<string, string> = { "thick-seals": "no-set-ups" };

/** Today's id of a pact that was stored under this one. */
export function upgradePactId(id: string): string {
  return Object.hasOwn(RENAMED_PACTS, id) ? RENAMED_PACTS[id] : id;
}
