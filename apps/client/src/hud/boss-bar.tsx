import { clockText } from "@matchblade/protocol/records";
import { BossState, bossResistance, Gem, type RaidView, type Rules, TICKS_PER_SECOND } from "@matchblade/sim";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MECHANICS } from "../bosses/index.ts";
import { artIcon, bossPortrait, gemIcon, heartIcon, weakGemIcon } from "../content/icons.ts";
import { signatureContent, signatureOf } from "../content/signatures.ts";
import { GEM_NAMES } from "../content/words.ts";
import { rich, t } from "../language/text.ts";
import { preferences } from "../preferences/preferences.ts";
import { Heat, pactsIn, totalHeat, wide } from "../widgets/loadout.tsx";
import { Meter } from "./meter.tsx";

export interface RaidProps {
  view: RaidView;
  rules: Rules;
}

function statusOf(view: RaidView, rules: Rules, inFull: boolean): { kind: string; text: string } | undefined {
  const { boss } = view;
  if (boss.state === BossState.Dead) return undefined;
  if (boss.state === BossState.Staggered) return { kind: "staggered", text: t("Staggered") };
  if (boss.state === BossState.Rising) return { kind: "warded", text: t("Immune to blades") };
  if (boss.warded) return { kind: "warded", text: t("Warded") };
  const percent = bossResistance(view, rules);
  return inFull && percent > 0 ? { kind: "resists", text: t("Resists bombs {percent}%", { percent }) } : undefined;
}

const SIGNATURE_NEAR_SHARE = 0.85;
/** The enrage clock shows only once this little is left. */
const ENRAGE_NEAR_TICKS = 60 * TICKS_PER_SECOND;
const FALL_COST_SHOWN_TICKS = 3 * TICKS_PER_SECOND;

/** Under rules where a fall brings the enrage nearer, the clock says for a few seconds by how much. */
function FallCost({ view }: { view: RaidView }): JSX.Element | null {
  const last = useRef({ enrageTick: view.enrageTick, lostTicks: 0, atTick: 0 });
  if (view.enrageTick !== last.current.enrageTick) {
    last.current = {
      enrageTick: view.enrageTick,
      lostTicks: last.current.enrageTick - view.enrageTick,
      atTick: view.tick,
    };
  }
  const { lostTicks, atTick } = last.current;
  const isRecent = lostTicks > 0 && Math.abs(view.tick - atTick) < FALL_COST_SHOWN_TICKS;
  return isRecent ? <span class="tag fall-cost">−{clockText(lostTicks)}</span> : null;
}

export function WeakColour({ view: { boss, turn } }: { view: RaidView }): JSX.Element | null {
  if (boss.weakGem === Gem.None) return null;
  const changesNext = boss.weakEndTurn === turn.number + 1;
  return (
    <section class="weak-colour" aria-label={t("Weak colour")}>
      <img key={boss.weakGem} class="weak-now" src={weakGemIcon(boss.weakGem)} alt={GEM_NAMES[boss.weakGem]} />
      {changesNext && (
        <img
          class="weak-next"
          src={gemIcon(boss.nextWeakGem)}
          alt={t("Next: {gems}", { gems: GEM_NAMES[boss.nextWeakGem] })}
        />
      )}
    </section>
  );
}

/** The boss's form, which fills towards its signature and stays full while that is under way. */
function SignatureMeter({ view, rules }: RaidProps): JSX.Element | null {
  const bossRules = rules.bosses[view.bossId];
  const signature = signatureOf(view, bossRules);
  if (!signature) return null;
  const { attack, form } = signature;
  const { name, sign } = signatureContent(attack.pattern, MECHANICS);
  const isUnderWay =
    (view.boss.state === BossState.WindingUp || view.boss.state === BossState.Charging) &&
    Object.values(bossRules.attacks)[view.boss.attack] === attack;
  const value = isUnderWay ? form : Math.min(form, view.boss.form);
  return (
    <Meter
      label={name}
      kind={value >= form * SIGNATURE_NEAR_SHARE ? "signature near" : "signature"}
      value={value}
      max={form}
    >
      <span>
        <img src={artIcon(sign)} alt="" /> {name}
      </span>
    </Meter>
  );
}

export function BossBar({ view, rules }: RaidProps): JSX.Element {
  const { boss } = view;
  const { name, phases, practice } = rules.bosses[view.bossId];
  const { allAspects } = preferences.value;
  const status = statusOf(view, rules, allAspects);
  const enraged = view.tick >= view.enrageTick;
  const ticksLeft = view.enrageTick + (enraged ? rules.bossFight.enrageGraceTicks : 0) - view.tick;
  const isEnrageNear = ticksLeft < ENRAGE_NEAR_TICKS;
  return (
    <section class="boss-bar" aria-label={t("Boss")}>
      <img class="boss-face" src={bossPortrait(rules.bosses[view.bossId])} alt="" />
      <div class="boss-gauges">
        <div class="boss-line">
          <h1>{name}</h1>
          {view.gauntletFights > 0 && (
            <span>
              {rich("<wide>Fight </wide>{fight}/{fights}", {
                wide,
                fight: view.fight + 1,
                fights: view.gauntletFights,
              })}
            </span>
          )}
          <Heat heat={totalHeat(pactsIn(view, rules))} />
          {status && <span class={`tag boss-status ${status.kind}`}>{status.text}</span>}
          {!practice && (
            <span class="enrage" data-urgent={isEnrageNear}>
              <FallCost view={view} />{" "}
              {(isEnrageNear || allAspects) && (
                <>
                  {enraged ? t("Enraged") : t("Enrage")} <b>{clockText(ticksLeft)}</b>
                </>
              )}
            </span>
          )}
        </div>
        <Meter label={t("Heart")} kind={boss.warded ? "heart warded" : "heart"} value={boss.heart} max={boss.maxHeart}>
          {phases.slice(1).map(({ heartShare }) => (
            <i key={heartShare} class="notch" style={{ left: `${heartShare * 100}%` }} />
          ))}
          <span>
            <img src={heartIcon()} alt="" /> {t("Heart")} {boss.heart}/{boss.maxHeart}
          </span>
        </Meter>
        <div class="guard-line">
          <Meter label={t("Guard")} kind="guard" value={boss.health} max={boss.maxHealth}>
            <span>
              {t("Guard")} {allAspects && Math.ceil(boss.health)}
            </span>
          </Meter>
          {allAspects && (
            <div class="boss-aspects">
              <Meter label={t("Boss shards")} kind="shards" value={boss.shards} max={boss.maxShards} />
              <Meter label={t("Boss toughness")} kind="toughness" value={boss.toughness} max={boss.maxToughness} />
              <Meter label={t("Boss soulfire")} kind="soulfire" value={boss.soulfire} max={boss.maxSoulfire} />
            </div>
          )}
          {allAspects && <SignatureMeter view={view} rules={rules} />}
        </div>
      </div>
    </section>
  );
}
