/** The parts of the profile that are earned: colours, badges and bests. */
import { type Awards, type Badge, COLOURS, type Colour, hasEarned } from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { serverInfo } from "../api/server.ts";
import { COLOUR_CONTENT } from "../content/colours.ts";
import { wearerOf } from "../content/figures.ts";
import { bombIcon, bossPortrait, fighterFace } from "../content/icons.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { clockText, DIFFICULTY_NAMES, plural } from "../content/words.ts";
import { preferences } from "../preferences/preferences.ts";
import { FEAT_NAMES, FEATS, featText } from "./feats.tsx";
import { dateText } from "./raid-list.tsx";

const COLOUR_IDS = Object.keys(COLOURS) as Colour[];

function progressText(awards: Awards | undefined, colour: Colour): string {
  const { measure, need } = COLOURS[colour];
  const have = awards?.progress[measure] ?? 0;
  return have > 0 && have < need ? ` (${have} of ${need})` : "";
}

interface ColourChoiceProps {
  /** Absent for a guest who has yet to play. */
  awards: Awards | undefined;
  onChoose(colour: Colour | null): void;
}

export function ColourChoice({ awards, onChoose }: ColourChoiceProps): JSX.Element {
  const { role } = preferences.value;
  return (
    <fieldset class="choice colours">
      <legend class="note">Everyone sees the one that you wear. None makes you stronger.</legend>
      <div class="options">
        {[null, ...COLOUR_IDS].map((colour) => (
          <label key={colour}>
            <input
              type="radio"
              name="colour"
              checked={colour === (awards?.colour ?? null)}
              disabled={!awards || (colour !== null && !hasEarned(awards, colour))}
              onClick={() => onChoose(colour)}
            />
            <img src={fighterFace(wearerOf(0, role, colour))} alt="" />
            <span>
              {colour ? COLOUR_CONTENT[colour].name : "Plain"}
              <small>
                {colour ? COLOUR_CONTENT[colour].feat + progressText(awards, colour) : "Your seat's colour"}
              </small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function BadgeCard({ name, picture, badges }: { name: string; picture: string; badges: Badge[] }): JSX.Element {
  return (
    <li data-earned={badges.length > 0}>
      <img src={picture} alt="" />
      <div>
        <b>{name}</b>
        <p>
          {badges.length === 0 && <span class="note">Not beaten yet</span>}
          {badges.map(({ heat, difficulty, earnedAtMs }) => (
            <span key={heat} class={`tag badge-${difficulty}`} title={`First won on ${dateText(earnedAtMs)}`}>
              {heat > 0 && `Heat ${heat} · `}
              {DIFFICULTY_NAMES[difficulty]}
            </span>
          ))}
        </p>
      </div>
    </li>
  );
}

/** A card for each of the server's bosses, for any other that the guest has beaten, and for the gauntlet. */
export function Badges({ badges }: { badges: Badge[] }): JSX.Element {
  const { bosses = [], modes } = serverInfo.value ?? {};
  const names = new Map<string | null, string>(
    bosses.filter((boss) => !boss.practice).map(({ id, name }) => [id, name]),
  );
  for (const { bossId, bossName } of badges) if (bossId !== null && !names.has(bossId)) names.set(bossId, bossName);
  if (modes?.gauntlet || badges.some(({ bossId }) => bossId === null)) names.set(null, "The gauntlet");
  return (
    <ul class="badges">
      {[...names].map(([bossId, name]) => {
        const boss = bosses.find(({ id }) => id === bossId);
        const picture = boss ? bossPortrait(boss.appearance ?? boss.id) : bombIcon();
        return (
          <BadgeCard
            key={bossId}
            name={name}
            picture={picture}
            badges={badges.filter((badge) => badge.bossId === bossId)}
          />
        );
      })}
    </ul>
  );
}

export function RoleBestsTable({ roles, colour }: Pick<Awards, "roles" | "colour">): JSX.Element {
  return (
    <table class="feats">
      <thead>
        <tr>
          <th scope="col">Role</th>
          {FEATS.map((feat) => (
            <th key={feat} scope="col">
              {FEAT_NAMES[feat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {roles.map((bests) => (
          <tr key={bests.role} class="seat-0">
            <th scope="row">
              <div class="feat-holder">
                <img class="face" src={fighterFace(wearerOf(0, bests.role, colour))} alt="" />
                <b>{ROLE_CONTENT[bests.role]?.name ?? bests.role}</b>
                <span class="note">
                  {bests.victories} {plural(bests.victories, { one: "victory", other: "victories" })}
                  {bests.fastestTicks !== null && ` · fastest ${clockText(bests.fastestTicks)}`}
                </span>
              </div>
            </th>
            {FEATS.map((feat) => (
              <td key={feat}>{bests.fastestTicks === null ? "–" : featText(bests, feat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
