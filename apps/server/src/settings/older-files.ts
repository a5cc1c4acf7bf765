/** Brings a settings file that an earlier release read into today's shape. */
import { upgradePactId } from "@matchblade/formats";
import { atDefaults, isRetiredDefault, printedDefaults, wasPlayable } from "@matchblade/formats/released";
import { defaultRules, overlay, rulesSchema, strayAttackKeys } from "@matchblade/sim";
import type { Layer } from "./problems.ts";
import { pathName, shapeAt, valueAt } from "./shape.ts";
import { SETTINGS_VERSION } from "./table.ts";
import { type Group, type Leaf, leavesOf, withLeaves } from "./values.ts";

const rulesOf = (leaves: Leaf[]): unknown => withLeaves({}, leaves).rules ?? {};

function arePlayable(leaves: Leaf[]): boolean {
  return rulesSchema.safeParse(overlay(defaultRules, rulesOf(leaves))).success;
}

/** Leaves out the defaults of a print, and the keys of other patterns that it gave to the host's own attacks. */
function editsIn(leaves: Leaf[], defaults: object): Leaf[] {
  const unchanged = new Set(atDefaults(leaves, defaults));
  const changed = leaves.filter((leaf) => !unchanged.has(leaf));
  const strays = new Set(strayAttackKeys(rulesOf(changed)).map(({ path }) => pathName(["rules", ...path])));
  return changed.filter(({ path, value }) => !strays.has(pathName(path)) || value !== shapeAt(path)?.default);
}

/** The edits that cannot be played with today's defaults. Whole groups are tried first, then their values one by one. */
function clashingEdits(leaves: Leaf[]): Leaf[] {
  const groups = Map.groupBy(leaves, ({ path }) =>
    pathName(path.slice(0, shapeAt(path.slice(0, 2))?.additionalProperties ? 3 : 2)),
  );
  const kept = new Set<Leaf>();
  for (const parts of [[...groups.values()], leaves.map((leaf) => [leaf])]) {
    // A part may need a later one, as a boss needs its minion, so this repeats until nothing more fits.
    for (let before = -1; before < kept.size; ) {
      before = kept.size;
      for (const part of parts) {
        if (!kept.has(part[0]) && arePlayable([...kept, ...part])) for (const leaf of part) kept.add(leaf);
      }
    }
  }
  return leaves.filter((leaf) => !kept.has(leaf));
}

/** Renames the pacts of a host's own daily rota, and notes each once. */
function withTodaysPacts(leaf: Leaf, notes: string[]): Leaf {
  if (pathName(leaf.path) !== "rules.daily.rota") return leaf;
  const days = leaf.value as ({ pacts?: string[] } | undefined)[];
  const renamed = new Set(days.flatMap((day) => day?.pacts ?? []).filter((id) => upgradePactId(id) !== id));
  if (renamed.size === 0) return leaf;
  for (const id of renamed)
    notes.push(`rules.daily.rota: The pact ${id} is retired. ${upgradePactId(id)} takes its place.`);
  return { ...leaf, value: days.map((day) => (day?.pacts ? { ...day, pacts: day.pacts.map(upgradePactId) } : day)) };
}

/** Returns the host's edits, and a note for each part of the file that does not apply as it is written. */
export function upgradeLayer(text: string, layer: Layer): { layer: Layer; notes: string[] } {
  const { version = 1 } = layer.values as Group;
  const notes: string[] = [];
  const written = leavesOf(layer.values);
  const printed = printedDefaults(text, version, written);
  let leaves = printed ? editsIn(written, printed) : written;
  if (printed) {
    notes.push(
      `An earlier release printed it. Your edits are kept, and the rest follows today's defaults. To keep every value as written, set "version: ${SETTINGS_VERSION}".`,
    );
  }
  for (const { where, path, written: value, instead } of layer.retired) {
    if (!isRetiredDefault(path, value, printed))
      notes.push(`${where}: ${pathName(path)} is retired, and ignored. ${instead}`);
  }
  const renamed = leaves.map((leaf) => withTodaysPacts(leaf, notes));
  if (renamed.some((leaf, at) => leaf !== leaves[at])) leaves = renamed;
  if (
    layer.problems.length === 0 &&
    version !== SETTINGS_VERSION &&
    !arePlayable(leaves) &&
    wasPlayable(version, rulesOf(leaves))
  ) {
    const clashing = clashingEdits(leaves);
    for (const { path } of clashing)
      notes.push(`${pathName(path)} cannot be played with today's defaults, and is ignored.`);
    leaves = leaves.filter((leaf) => !clashing.includes(leaf));
  }
  if (leaves === written) return { layer, notes };
  const values = withLeaves({}, leaves);
  const origins = [...layer.origins].filter(([name]) => valueAt(values, name.split("[")[0].split(".")) !== undefined);
  return { layer: { ...layer, values, origins: new Map(origins) }, notes };
}
