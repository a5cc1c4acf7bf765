/** The relics and pacts of a raid under way. The view has them as indices into the rules. */
import { type FighterView, type RaidView, type Rules, relicBlurb } from "@matchblade/sim";
import type { ComponentChildren, JSX } from "preact";
import { rich, t } from "../language/text.ts";
import { PactIcon, RelicIcon } from "./emblems.tsx";
import { Glyph } from "./glyph.tsx";

type Relic = Rules["relics"][string];

export interface NamedPact {
  id: string;
  name: string;
  blurb: string;
  heat: number;
}

export function relicAt(rules: Rules, index: number): Relic {
  return Object.values(rules.relics)[index];
}

export function allPacts(rules: Rules): NamedPact[] {
  return Object.entries(rules.pacts).map(([id, pact]) => ({ id, ...pact }));
}

export function pactsIn(view: RaidView, rules: Rules): NamedPact[] {
  return view.pacts.length === 0 ? [] : allPacts(rules).filter((_, index) => view.pacts.includes(index));
}

export function totalHeat(pacts: readonly NamedPact[]): number {
  return pacts.reduce((sum, { heat }) => sum + heat, 0);
}

/** Wraps words that a narrow screen leaves out. */
export function wide(words: ComponentChildren): JSX.Element {
  return <span class="wide">{words}</span>;
}

export function Heat({ heat }: { heat: number | undefined }): JSX.Element | null {
  if (!heat) return null;
  return (
    <span class="tag heat">
      <Glyph name="flame" />
      {rich("<wide>Heat </wide>{heat}", { wide, heat })}
    </span>
  );
}

export function RelicIcons({ rules, relics }: { rules: Rules; relics: readonly number[] }): JSX.Element {
  return (
    <>
      {relics.map((index) => (
        <RelicIcon key={index} relic={relicAt(rules, index)} label={relicAt(rules, index).name} />
      ))}
    </>
  );
}

function effectText(name: string, blurb: string): ComponentChildren {
  // Translators: a relic or a pact, and what it does.
  return rich("<b>{name}.</b> {blurb}", { name, blurb, b: (words) => <b>{words}</b> });
}

export function PactList({ pacts }: { pacts: readonly NamedPact[] }): JSX.Element | null {
  if (pacts.length === 0) return null;
  return (
    <ul class="effect-list" aria-label={t("Pacts")}>
      {pacts.map(({ id, name, blurb }) => (
        <li key={id}>
          <PactIcon id={id} />
          <span>{effectText(name, blurb)}</span>
        </li>
      ))}
    </ul>
  );
}

/** A fighter's relics, each with what it does. */
export function RelicList({ rules, fighter }: { rules: Rules; fighter: FighterView | undefined }): JSX.Element | null {
  if (!fighter?.relics.length) return null;
  return (
    <ul class="effect-list" aria-label={t("Your relics")}>
      {fighter.relics
        .map((index) => relicAt(rules, index))
        .map((relic) => (
          <li key={relic.name}>
            <RelicIcon relic={relic} />
            <span>{effectText(relic.name, relicBlurb(relic))}</span>
          </li>
        ))}
    </ul>
  );
}
