/** The parts of the profile that are earned: colours, badges and bests. */
import { type Awards, type Badge, COLOURS, type Colour, clockText, hasEarned } from "@matchblade/protocol/records";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { fetchAsGuest, secrets, serverInfo } from "../api/server.ts";
import { COLOUR_CONTENT } from "../content/colours.ts";
import { wearerOf } from "../content/figures.ts";
import { bombIcon, bossPortrait, fighterFace } from "../content/icons.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { errorText } from "../content/sentences.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { dateText, t, translated } from "../language/text.ts";
import { preferences } from "../preferences/preferences.ts";
import { type Loaded, useLoaded } from "../widgets/page.tsx";
import { FEAT_NAMES, FEATS, featText } from "./feats.tsx";

const COLOUR_IDS = Object.keys(COLOURS) as Colour[];

function taskText(awards: Awards | undefined, colour: Colour): string {
  const { measure, need } = COLOURS[colour];
  const have = awards?.progress[measure] ?? 0;
  const task = COLOUR_CONTENT[colour].feat;
  return have > 0 && have < need ? t("{task} ({have} of {need})", { task, have, need }) : task;
}

/** Loads what the guest has earned. `wear` shows a colour at once, and takes it off again if the server refuses. */
export function useAwards(): {
  earned: Signal<Loaded<Awards | undefined>>;
  wear(colour: Colour | null): Promise<void>;
  failure: JSX.Element | undefined;
} {
  const earned = useLoaded(async () => (secrets().token ? fetchAsGuest<Awards>("api/me/awards") : undefined), []);
  const error = useSignal<Error | undefined>(undefined);
  return {
    earned,
    async wear(colour) {
      const awards = earned.peek().value;
      error.value = undefined;
      earned.value = { value: awards && { ...awards, colour } };
      await fetchAsGuest("api/me/colour", { colour }).catch((thrown: Error) => {
        earned.value = { value: awards };
        error.value = thrown;
      });
    },
    failure: error.value && (
      <p class="error" role="alert">
        {errorText(error.value)}
      </p>
    ),
  };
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
      <legend class="note">{t("Everyone sees the one that you wear. None makes you stronger.")}</legend>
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
              {colour ? COLOUR_CONTENT[colour].name : t("Plain")}
              <small>{colour ? taskText(awards, colour) : t("Your seat's colour")}</small>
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
          {badges.length === 0 && <span class="note">{t("Not beaten yet")}</span>}
          {badges.map(({ heat, difficulty, earnedAtMs }) => (
            <span
              key={heat}
              class={`tag badge-${difficulty}`}
              title={t("First won on {date}", { date: dateText(earnedAtMs) })}
            >
              {heat > 0 && `${t("Heat {heat}", { heat })} · `}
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
  for (const { bossId, bossName } of badges)
    if (bossId !== null && !names.has(bossId)) names.set(bossId, translated(bossName));
  if (modes?.gauntlet || badges.some(({ bossId }) => bossId === null)) names.set(null, t("The gauntlet"));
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
          <th scope="col">{t("Role")}</th>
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
                  {t("{count, plural, one {# victory} other {# victories}}", { count: bests.victories })}
                  {bests.fastestTicks !== null && ` · ${t("fastest {time}", { time: clockText(bests.fastestTicks) })}`}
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
