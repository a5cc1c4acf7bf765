import { STARS } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { journeyProgress, nextFightId, refreshProgress } from "../api/journey.ts";
import { refreshServerInfo, serverInfo } from "../api/server.ts";
import { bossPortrait } from "../content/icons.ts";
import { numberText, t, translated } from "../language/text.ts";
import { LoadFailure, Loading } from "../menus/raid-list.tsx";
import { useLoaded } from "../widgets/page.tsx";
import { Looks } from "./looks.tsx";
import { StarGoals, StarIcon } from "./stars.tsx";

interface FightPickerProps {
  /** The fight to show at first. By default it is the guest's next. */
  start?: string;
  /** The buttons for the chosen fight. */
  actions(fightId: string): ComponentChildren;
  /** What goes above the list of fights, and scrolls with it. */
  children?: ComponentChildren;
}

/** Every fight with its stars, what the stars earn, and the chosen fight in full. Any fight can be chosen. */
export function FightPicker({ start, actions, children }: FightPickerProps): JSX.Element {
  const { error } = useLoaded(() => Promise.all([refreshServerInfo(), refreshProgress()]), []).value;
  const picked = useSignal<string | undefined>(undefined);
  const fights = serverInfo.value?.journey;
  if (!fights) return <section class="panel">{error ? <LoadFailure error={error} /> : <Loading />}</section>;
  const nextId = nextFightId();
  const chosen = fights.find(({ id }) => id === (picked.value ?? start ?? nextId)) ?? fights[0];
  if (!chosen) return <p class="panel">{t("This server has no journey.")}</p>;
  const progress = journeyProgress();
  const starsOf = (id: string): (typeof STARS)[number][] => progress?.fights[id]?.stars ?? [];
  return (
    <div class="fight-picker">
      <div class="stack">
        {children}
        <div class="fights" role="radiogroup" aria-label={t("Fights")}>
          {fights.map(({ id, name, appearance }, index) => (
            <label key={id} data-reached={id === nextId || starsOf(id).length > 0}>
              <input
                type="radio"
                name="fight"
                checked={id === chosen.id}
                aria-label={t("{name}: {count, plural, one {# star} other {# stars}}", {
                  name: translated(name),
                  count: starsOf(id).length,
                })}
                onClick={() => {
                  picked.value = id;
                }}
              />
              <b>{numberText(index + 1)}</b>
              <img src={bossPortrait(appearance)} alt="" />
              <span>
                {STARS.map((star) => (
                  <StarIcon key={star} isEarned={starsOf(id).includes(star)} />
                ))}
              </span>
            </label>
          ))}
        </div>
        <Looks stars={progress?.stars ?? 0} />
        {error && <LoadFailure error={error} />}
      </div>
      <section class="panel stack chosen-fight" aria-live="polite">
        <h2>{translated(chosen.name)}</h2>
        <p>{translated(chosen.blurb)}</p>
        <StarGoals fight={chosen} earned={starsOf(chosen.id)} />
        {actions(chosen.id)}
      </section>
    </div>
  );
}
