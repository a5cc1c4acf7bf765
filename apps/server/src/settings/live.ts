import { isDeepStrictEqual } from "node:util";
import type { Rules } from "@matchblade/sim";
import { adviceOn } from "./advice.ts";
import { readLastGoodPacks } from "./last-good-packs.ts";
import type { LastGoodPacks, Loaded } from "./load.ts";
import { SettingsError } from "./problems.ts";
import { lostLock, type SavedSettings, savedSettingsOf } from "./saved.ts";
import { namedSettings, pathName, setAt, valueAt } from "./shape.ts";
import type { PackCopy, ServerSettings, Settings } from "./table.ts";

export interface Reloaded {
  /** Dotted names of the settings that now have another value. */
  changed: string[];
  /** Changed settings that keep their old value until a restart. */
  needRestart: string[];
  /** The warnings that the last load did not give. */
  warnings: string[];
}

/** The settings in force. A reload swaps whole objects, so a raid that holds on to its `rules` keeps them. */
export class LiveSettings implements Settings {
  #current: Settings;
  #loaded: Loaded;
  #saved: SavedSettings;
  #advice: string[] | undefined;
  readonly #load: (lastGood: LastGoodPacks) => Loaded;

  constructor(load: (lastGood: LastGoodPacks) => Loaded) {
    this.#load = load;
    this.#loaded = load(readLastGoodPacks);
    this.#current = this.#loaded.settings;
    this.#saved = savedSettingsOf(this.#loaded);
  }

  /** The settings as backups store them. A reload replaces this object. */
  get saved(): SavedSettings {
    return this.#saved;
  }

  /** The reason to refuse a start, if these settings have lost the last run's password or `membersOnly`. */
  refusalAfter(lastRun: SavedSettings): string | undefined {
    return lostLock(lastRun, this.#loaded);
  }

  get file(): string | undefined {
    return this.#loaded.file;
  }

  get warnings(): string[] {
    this.#advice ??= adviceOn(this.#loaded);
    return [...this.#loaded.warnings, ...this.#advice];
  }

  get server(): ServerSettings {
    return this.#current.server;
  }

  get rules(): Rules {
    return this.#current.rules;
  }

  get packs(): Settings["packs"] {
    return this.#current.packs;
  }

  get packProblems(): Settings["packProblems"] {
    return this.#current.packProblems;
  }

  get translations(): Settings["translations"] {
    return this.#current.translations;
  }

  get pictures(): Settings["pictures"] {
    return this.#current.pictures;
  }

  /** The packs in force, which a reload falls back on. */
  get packCopies(): PackCopy[] {
    return this.packs.map(({ copy }) => copy);
  }

  /** Takes newly loaded settings, or reads them now. If they have a mistake it throws, and the old ones stay in force. */
  reload(loaded = this.#load(() => this.packCopies), advice = adviceOn(loaded)): Reloaded {
    // An editor or a `>` may have emptied the file, and taking it would remove the password.
    if (this.#loaded.fileHasSettings && !loaded.fileHasSettings) {
      const found = loaded.file === undefined ? "This file is gone" : "This file has no settings";
      const message = `${found}, and the last one had some. To go back to the defaults, keep one setting in it, or restart the server.`;
      throw new SettingsError([{ where: loaded.file ?? this.file ?? "", message }]);
    }
    const lost = lostLock(this.#saved, loaded);
    if (lost) throw new SettingsError([{ where: "", message: lost }]);
    const known = this.warnings;
    this.#loaded = loaded;
    this.#advice = advice;
    this.#saved = savedSettingsOf(loaded);
    const warnings = this.warnings.filter((warning) => !known.includes(warning));

    const next = { ...loaded.settings, server: structuredClone(loaded.settings.server) };
    const report: Reloaded = { changed: [], needRestart: [], warnings };
    for (const { path, shape } of namedSettings()) {
      const old = valueAt(this.#current, path);
      if (shape.properties || isDeepStrictEqual(old, valueAt(next, path))) continue;
      if (shape.restart) setAt(next, path, old);
      report[shape.restart ? "needRestart" : "changed"].push(pathName(path));
    }
    // Keep the old object for an unchanged section, so that caches keyed on it stay valid.
    const keep = <Section>(old: Section, fresh: Section): Section =>
      JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
    this.#current = { ...next, server: keep(this.server, next.server), rules: keep(this.rules, next.rules) };
    return report;
  }
}
