/** Brings a settings file that an earlier release read into today's shape. */
import { isRetiredDefault, printedDefaults, wasPlayable } from "@matchblade/formats/released";
import { defaultRules, overlay, rulesSchema, strayAttackKeys } from "@matchblade/sim";
import type { Layer } from "./problems.ts";
import { pathName, shapeAt, valueAt } from "./shape.ts";
import { SETTINGS_VERSION } from "./table.ts";
import { type Group, isDefault, type Leaf, leavesOf, withLeaves } from "./values.ts";

const rulesOf = (leaves: Leaf[]): unknown => withLeaves({}, leaves).rules ?? {};

function arePlayable(leaves: Leaf[]): boolean {
  return rulesSchema.safeParse(overlay(defaultRules, rulesOf(leaves))).success;
}

/** Leaves out the defaults of a print, and the keys of other patterns that it gave to the host's own attacks. */
function editsIn(leaves: Leaf[], defaults: object): Leaf[] {
  const changed = leaves.filter((leaf) => !isDefault(leaf, defaults));
  const strays = new Set(strayAttackKeys(rulesOf(changed)).map(({ path }) => pathName(["rules", ...path])));
  return changed.filter(({ path, value }) => !strays.has(pathName(path)) || value !== shapeAt(path)?.default);
}

/** The groups and catalogue entries that cannot be played with today's defaults, although they once could. */
function clashingParts(leaves: Leaf[]): Map<string, Leaf[]> {
  const parts = Map.groupBy(leaves, ({ path }) =>
    pathName(path.slice(0, shapeAt(path.slice(0, 2))?.additionalProperties ? 3 : 2)),
  );
  const kept: Leaf[] = [];
  // A part may need one that comes after it, as a boss needs its minion, so this goes round until nothing more fits.
  for (let before = -1; before < kept.length; ) {
    before = kept.length;
    for (const [name, part] of parts) {
      if (!arePlayable([...kept, ...part])) continue;
      kept.push(...part);
      parts.delete(name);
    }
  }
  return parts;
}

/** Returns the host's edits, and a sentence for each way in which the file is now read otherwise than it is written. */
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
  for (const { where, path, text, instead } of layer.retired) {
    if (!isRetiredDefault(path, text, printed))
      notes.push(`${where}: ${pathName(path)} is retired, and ignored. ${instead}`);
  }
  if (
    layer.problems.length === 0 &&
    version !== SETTINGS_VERSION &&
    !arePlayable(leaves) &&
    wasPlayable(version, rulesOf(leaves))
  ) {
    for (const [name, part] of clashingParts(leaves)) {
      notes.push(`Your changes to ${name} cannot be played with today's defaults, and are ignored.`);
      leaves = leaves.filter((leaf) => !part.includes(leaf));
    }
  }
  if (leaves === written) return { layer, notes };
  const values = withLeaves({}, leaves);
  const origins = [...layer.origins].filter(([name]) => valueAt(values, name.split("[")[0].split(".")) !== undefined);
  return { layer: { ...layer, values, origins: new Map(origins) }, notes };
}
