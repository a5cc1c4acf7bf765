import { isDeepStrictEqual } from "node:util";
import type { Rules } from "@matchblade/sim";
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
    const pick = <Name extends keyof Settings>(name: Name): Settings[Name] =>
      report.changed.some((each) => each.startsWith(`${name}.`)) ? next[name] : this.#current[name];
    this.#current = { server: pick("server"), rules: pick("rules") };
    return report;
  }
}
