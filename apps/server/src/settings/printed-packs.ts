/** A print shows the packs' entries and lists them under `fromPacks`, so that it still loads beside the packs. */
import { isDeepStrictEqual } from "node:util";
import { CATALOGUES } from "./packs.ts";
import type { Layer, Problem } from "./problems.ts";
import { pathName, valueAt } from "./shape.ts";
import type { Settings } from "./table.ts";
import { type Group, leavesOf } from "./values.ts";

export function packEntryNames({ packs }: Settings): string[] {
  return packs.flatMap(({ ids }) =>
    CATALOGUES.flatMap((catalogue) => ids[catalogue].map((id) => `${catalogue}.${id}`)),
  );
}

/** Takes the listed entries out of a layer. Returns a function that finds those which differ from the rules in force. */
export function takePrintedEntries({ values, origins }: Layer): (settings: Settings) => Problem[] {
  const taken = ((values.fromPacks ?? []) as unknown[]).flatMap((name) => {
    const [catalogue, id] = String(name).split(".");
    const path = ["rules", catalogue, id];
    const entry = CATALOGUES.some((each) => each === catalogue) && valueAt(values, path);
    if (!entry) return [];
    delete (valueAt(values, ["rules", catalogue]) as Group)[id];
    return { path, where: origins.get(pathName(path)) ?? "", leaves: leavesOf(entry as Group, path) };
  });
  delete values.fromPacks;
  const message =
    'This is ignored, since "fromPacks" lists it, and no installed pack has it as written. Change the pack, or delete this entry.';
  return (settings) =>
    taken
      .filter(({ leaves }) => leaves.some(({ path, value }) => !isDeepStrictEqual(value, valueAt(settings, path))))
      .map(({ path, where }) => ({ where, path, message }));
}
