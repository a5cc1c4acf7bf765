import { isDeepStrictEqual } from "node:util";
import { RULESETS, type Rules, type Ruleset } from "@matchblade/sim";
import type { Loaded } from "./load.ts";
import { SettingsError } from "./problems.ts";
import { namedSettings, pathName, setAt, valueAt } from "./shape.ts";
import type { ServerSettings, Settings } from "./table.ts";

export interface Reloaded {
  /** Dotted names of the settings that now have another value. */
  changed: string[];
  /** Those that were changed too, but keep their old value until a restart. */
  needRestart: string[];
}

/** The settings in force. A reload swaps whole objects, so a raid that holds on to its `rules` keeps them. */
export class LiveSettings implements Settings {
  #current: Settings;
  readonly #read: () => Settings;

  constructor(initial: Settings, read: () => Settings) {
    this.#current = initial;
    this.#read = read;
  }

  get server(): ServerSettings {
    return this.#current.server;
  }

  get rules(): Rules {
    return this.#current.rules;
  }

  get rulesets(): Record<Ruleset, Rules> {
    return this.#current.rulesets;
  }

  get packs(): Settings["packs"] {
    return this.#current.packs;
  }

  get packProblems(): Settings["packProblems"] {
    return this.#current.packProblems;
  }

  get pictures(): Settings["pictures"] {
    return this.#current.pictures;
  }

  /** When the sources hold a mistake it throws, and the old settings stay in force. */
  reload(): Reloaded {
    const next = structuredClone(this.#read());
    const report: Reloaded = { changed: [], needRestart: [] };
    for (const { path, shape } of namedSettings()) {
      const old = valueAt(this.#current, path);
      if (shape.properties || isDeepStrictEqual(old, valueAt(next, path))) continue;
      if (shape.restart) setAt(next, path, old);
      report[shape.restart ? "needRestart" : "changed"].push(pathName(path));
    }
    // A section that did not change stays the same object, which spares whatever was derived from it.
    const keep = <Section>(old: Section, fresh: Section): Section => (isDeepStrictEqual(old, fresh) ? old : fresh);
    const rulesets = { ...next.rulesets };
    for (const ruleset of RULESETS) rulesets[ruleset] = keep(this.rulesets[ruleset], rulesets[ruleset]);
    this.#current = { ...next, server: keep(this.server, next.server), rules: rulesets[next.rules.ruleset], rulesets };
    return report;
  }
}

/**
 * Makes the `read` of a `LiveSettings`. It passes on only new warnings, and refuses a file that has lost all of its
 * settings: an editor or a `>` may have emptied it, and taking it would remove the password.
 */
export function reloader(initial: Loaded, load: () => Loaded, warn: (warning: string) => void): () => Settings {
  let last = initial;
  return () => {
    const next = load();
    if (last.fileHasSettings && !next.fileHasSettings) {
      const found = next.file === undefined ? "This file is gone" : "This file has no settings";
      const message = `${found}, and the last one had some. To go back to the defaults, keep one setting in it, or restart the server.`;
      throw new SettingsError([{ where: next.file ?? last.file ?? "", message }]);
    }
    for (const warning of next.warnings) if (!last.warnings.includes(warning)) warn(warning);
    last = next;
    return next.settings;
  };
}
