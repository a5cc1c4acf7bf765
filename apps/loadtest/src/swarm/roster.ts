import { MAX_FIGHTERS } from "@matchblade/sim";
import { sum } from "d3-array";
import type { Load } from "../plan/plan.ts";
import type { PartySpec } from "./generator.ts";

export interface RosterChange {
  kind: "add" | "remove";
  spec: PartySpec;
}

/** The parties that a swarm has started and not yet sent away. */
export class Roster {
  readonly #byGroup = new Map<string, PartySpec[]>();
  #started = 0;

  /** Gives the parties that must leave or join to reach these loads. Each group's changes are spread through the list. */
  changeTo(loads: readonly Load[]): RosterChange[] {
    return loads
      .flatMap((load) => this.#changeGroup(load).map((change, i, all) => ({ change, at: i / all.length })))
      .sort((a, b) => a.at - b.at)
      .map(({ change }) => change);
  }

  /** The newest parties leave first. If that takes away too many players, a smaller party joins. */
  #changeGroup({ group, players, spectators }: Load): RosterChange[] {
    const parties = this.#byGroup.get(group) ?? [];
    this.#byGroup.set(group, parties);
    const changes: RosterChange[] = [];
    let playing = sum(parties, (party) => party.players);
    while (playing > players) {
      const spec = parties.pop() as PartySpec;
      playing -= spec.players;
      changes.push({ kind: "remove", spec });
    }
    let unseated = Math.max(0, spectators - sum(parties, (party) => party.spectators));
    for (let left = Math.ceil((players - playing) / MAX_FIGHTERS); left > 0; left--) {
      const size = Math.min(MAX_FIGHTERS, players - playing);
      const spec = {
        index: this.#started++,
        group,
        firstBot: playing,
        players: size,
        spectators: Math.ceil(unseated / left),
      };
      playing += size;
      unseated -= spec.spectators;
      parties.push(spec);
      changes.push({ kind: "add", spec });
    }
    return changes;
  }
}
