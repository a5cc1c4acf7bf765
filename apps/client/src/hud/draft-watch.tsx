import { NO_CHOICE, relicBlurb } from "@matchblade/sim";
import type { JSX } from "preact";
import { t } from "../language/text.ts";
import { RelicIcon } from "../widgets/emblems.tsx";
import { relicAt } from "../widgets/loadout.tsx";
import { BossOffer, type DraftProps, draftSeconds, draftTitle, Face } from "./draft-parts.tsx";

/** A draft as a spectator or a replay shows it: in the board's place, with what each fighter was offered. */
export function DraftWatch(props: DraftProps): JSX.Element {
  const { view, rules, names } = props;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="panel draft-watch" aria-label={t("Draft")} tabIndex={0}>
      <h2>
        {draftTitle(view)} <small>{t("begins in {seconds}", { seconds: draftSeconds(view) })}</small>
      </h2>
      <div class="draft-cards">
        {view.bossOffers.map((boss) => (
          <div key={boss} class="draft-card">
            <BossOffer {...props} boss={boss} />
          </div>
        ))}
      </div>
      <ul>
        {view.fighters.map((fighter) => {
          const { seat, pick, relicOffers } = fighter;
          const picked = pick === NO_CHOICE ? undefined : relicAt(rules, pick);
          return (
            <li key={seat} class={`row seat-${seat}`}>
              <Face fighter={fighter} name={names[seat]} />
              {relicOffers.map((relic) => (
                <span key={relic} class="offer" data-picked={relic === pick}>
                  <RelicIcon relic={relicAt(rules, relic)} label={relicAt(rules, relic).name} />
                </span>
              ))}
              <small>
                {picked ? <b>{picked.name}</b> : relicOffers.length > 0 && t("Choosing…")}{" "}
                {picked && <span>{relicBlurb(picked)}</span>}
              </small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
