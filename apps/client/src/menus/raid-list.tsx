import {
  type Ending,
  type Participant,
  participantsOf,
  playedEnough,
  type RaidSummary,
} from "@matchblade/protocol/records";
import type { Role } from "@matchblade/sim";
import type { ComponentChildren, JSX } from "preact";
import { roleIcon } from "../content/icons.ts";
import { entryOf } from "../content/lookup.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { errorText } from "../content/sentences.ts";
import { recordedName } from "../content/words.ts";
import { dateText, t, translated } from "../language/text.ts";
import { retry } from "../platform/routes.ts";
import { mayPass, needsPassword, PasswordForm } from "../widgets/failure.tsx";

export const ENDING_NAMES: Record<Ending, string> = {
  victory: t("Victory"),
  wiped: t("Defeat"),
  outOfTime: t("Out of time"),
  abandoned: t("Abandoned"),
};

/** A daily raid's day is the same in every time zone. */
export function dayText(date: string): string {
  return dateText(date, { dateStyle: "medium", timeZone: "UTC" });
}

export function raidTitle(raid: Pick<RaidSummary, "mode" | "daily" | "event" | "bossName">): string {
  const { mode, daily, event, bossName } = raid;
  const boss = mode === "gauntlet" ? t("The gauntlet") : translated(bossName);
  if (event) return `${translated(event.name)} · ${boss}`;
  return daily ? `${t("Daily raid of {date}", { date: dayText(daily) })} · ${boss}` : boss;
}

function RoleSign({ role }: { role: Role | undefined }): JSX.Element | null {
  const name = role && entryOf(ROLE_CONTENT, role)?.name;
  return role && name ? <img class="role-sign" src={roleIcon(role)} alt={name} title={name} /> : null;
}

/** The guests who played a raid. For a victory, only those who played enough to share in it. */
export function creditedGuests(raid: RaidSummary): Participant[] {
  return participantsOf(raid).filter((each) => !each.bot && (raid.ending !== "victory" || playedEnough(each, raid)));
}

export function listedName({ name, automated }: Participant): string {
  return automated ? t("{name} (bot)", { name }) : recordedName(name);
}

/** For each seat, its credited guests, or else its bot. */
function PartyNames({ raid }: { raid: RaidSummary }): JSX.Element {
  const guests = creditedGuests(raid);
  return (
    <div class="party-names">
      {raid.fighters.flatMap(({ role }, seat) => {
        const players = guests.filter((guest) => guest.seat === seat);
        return (players.length > 0 ? players : [undefined]).map((player, turn) => (
          <bdi key={`${seat} ${turn}`} class={player ? `name seat-${seat}` : "note"}>
            <RoleSign role={role} />
            {player ? listedName(player) : t("Bot")}
          </bdi>
        ));
      })}
    </div>
  );
}

interface RaidListProps<Raid> {
  /** The heading of the first column. */
  heading: string;
  raids: readonly Raid[];
  first(raid: Raid, place: number): ComponentChildren;
  about(raid: Raid): ComponentChildren;
}

/** A history or a leaderboard, in three columns so that it fits a phone. */
export function RaidList<Raid extends RaidSummary>({ heading, raids, first, about }: RaidListProps<Raid>): JSX.Element {
  return (
    <table class="raid-list">
      <thead>
        <tr>
          {[heading, t("Raid"), t("Replay")].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {raids.map((raid, place) => (
          <tr key={raid.id}>
            <td>{first(raid, place)}</td>
            <td>
              <div class="raid-about">
                <div>
                  {about(raid)}
                  {raid.mode === "gauntlet" && (
                    <p class="note">{raid.fights.map(({ bossName }) => translated(bossName)).join(" › ")}</p>
                  )}
                </div>
                <PartyNames raid={raid} />
                <span class="note">{dateText(raid.endedAtMs)}</span>
              </div>
            </td>
            <td>
              {raid.hasReplay && (
                <a class="button small" href={`#/replay/${raid.id}`}>
                  {t("Watch")}
                </a>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Loading(): JSX.Element {
  return (
    <p class="empty" role="status">
      <i class="spinner" />
      {t("Loading…")}
    </p>
  );
}

export function LoadFailure({ error }: { error: Error }): JSX.Element {
  if (needsPassword(error)) return <PasswordForm />;
  return (
    <div class="empty" role="alert">
      <p>{errorText(error)}</p>
      {mayPass(error) && (
        <button type="button" onClick={retry}>
          {t("Try again")}
        </button>
      )}
    </div>
  );
}
