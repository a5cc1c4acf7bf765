import type { Ending, RaidSummary } from "@matchblade/protocol/records";
import type { Role } from "@matchblade/sim";
import type { JSX } from "preact";
import { retry } from "../app/routes.ts";
import { roleIcon } from "../art/icons.ts";
import { entryOf } from "../content/lookup.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { errorText } from "../content/sentences.ts";

export const ENDING_NAMES: Record<Ending, string> = {
  victory: "Victory",
  wiped: "Defeat",
  outOfTime: "Out of time",
  abandoned: "Abandoned",
};

export function dateText(atMs: number): string {
  return new Date(atMs).toLocaleDateString(undefined, { dateStyle: "medium" });
}

function RoleSign({ role }: { role: Role | undefined }): JSX.Element | null {
  const name = role && entryOf(ROLE_CONTENT, role)?.name;
  return role && name ? <img class="role-sign" src={roleIcon(role)} alt={name} title={name} /> : null;
}

/** The last three cells of a raid's row, in a history or on a leaderboard. */
export function RaidCells({ raid }: { raid: RaidSummary }): JSX.Element {
  return (
    <>
      <td class="party-names">
        {raid.fighters.map(({ name, bot, role }, seat) => (
          <bdi key={seat} class={bot ? "note" : `name seat-${seat}`}>
            <RoleSign role={role} />
            {bot ? "Bot" : name}
          </bdi>
        ))}
      </td>
      <td>{dateText(raid.endedAtMs)}</td>
      <td>
        {raid.hasReplay && (
          <a class="button small" href={`#/replay/${raid.id}`}>
            Watch
          </a>
        )}
      </td>
    </>
  );
}

export function RaidHeadings({ first }: { first: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {[...first, "Party", "Date", "Replay"].map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function LoadFailure({ error }: { error: Error }): JSX.Element {
  return (
    <div class="empty" role="alert">
      <p>{errorText(error)}</p>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
