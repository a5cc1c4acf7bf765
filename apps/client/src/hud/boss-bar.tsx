import { BossState, bossResistance, Gem, type RaidView, type Rules, TICKS_PER_SECOND } from "@matchblade/sim";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MECHANICS } from "../bosses/index.ts";
import { artIcon, bossPortrait, gemIcon, heartIcon, sealIcon, weakGemIcon } from "../content/icons.ts";
import { signatureContent, signatureOf } from "../content/signatures.ts";
import { clockText, GEM_NAMES, plural } from "../content/words.ts";
import { Heat, pactsIn, totalHeat } from "../widgets/loadout.tsx";
import { Meter } from "./meter.tsx";

export interface RaidProps {
  view: RaidView;
  rules: Rules;
}

function statusOf(view: RaidView, rules: Rules): { kind: string; text: string } | undefined {
  const { boss } = view;
  if (boss.state === BossState.Dead) return undefined;
  if (boss.state === BossState.Staggered) {
    const seconds = Math.ceil((boss.stateEndTick - view.tick) / TICKS_PER_SECOND);
    return { kind: "staggered", text: seconds > 0 ? `Staggered ${seconds}` : "Staggered" };
  }
  if (boss.state === BossState.Rising) return { kind: "warded", text: "Immune to blades" };
  if (boss.warded) return { kind: "warded", text: "Warded" };
  const percent = bossResistance(view, rules);
  return percent > 0 ? { kind: "resists", text: `Resists bombs ${percent}%` } : undefined;
}

const SIGNATURE_NEAR_SHARE = 0.85;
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
  const turns = boss.weakEndTurn - turn.number;
  return (
    <section class="weak-colour" aria-label="Weak colour">
      <img key={boss.weakGem} class="weak-now" src={weakGemIcon(boss.weakGem)} alt={GEM_NAMES[boss.weakGem]} />
      <strong>Weak now</strong>
      {boss.weakEndTurn > 0 && (
        <small data-urgent={turns <= 1}>
          <img src={gemIcon(boss.nextWeakGem)} alt={`Next: ${GEM_NAMES[boss.nextWeakGem]}`} />
          {plural(turns, { one: `in ${turns} turn`, other: `in ${turns} turns` })}
        </small>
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
  const status = statusOf(view, rules);
  const enraged = view.tick >= view.enrageTick;
  const ticksLeft = view.enrageTick + (enraged ? rules.bossFight.enrageGraceTicks : 0) - view.tick;
  return (
    <section class="boss-bar" aria-label="Boss">
      <img class="boss-face" src={bossPortrait(rules.bosses[view.bossId])} alt="" />
      <div class="boss-gauges">
        <div class="boss-line">
          <h1>{name}</h1>
          {view.gauntletFights > 0 && (
            <span>
              <span class="wide">Fight </span>
              {view.fight + 1}/{view.gauntletFights}
            </span>
          )}
          <Heat heat={totalHeat(pactsIn(view, rules))} />
          {phases.length > 1 && (
            <span class="phase">
              Phase {boss.phase + 1}/{phases.length}
            </span>
          )}
          {status && <span class={`tag boss-status ${status.kind}`}>{status.text}</span>}
          {!practice && (
            <span class="enrage" data-urgent={ticksLeft < 60 * TICKS_PER_SECOND}>
              <FallCost view={view} /> {enraged ? "Enraged" : "Enrage"} <b>{clockText(ticksLeft)}</b>
            </span>
          )}
        </div>
        <Meter label="Heart" kind={boss.warded ? "heart warded" : "heart"} value={boss.heart} max={boss.maxHeart}>
          {phases.slice(1).map(({ heartShare }) => (
            <i key={heartShare} class="notch" style={{ left: `${heartShare * 100}%` }} />
          ))}
          <span>
            <img src={heartIcon()} alt="" /> Heart {boss.heart}/{boss.maxHeart}
          </span>
        </Meter>
        <div class="guard-line">
          {boss.seal > 0 && (
            <Meter label="Seal" kind="seal" value={boss.seal} max={boss.maxSeal}>
              <span>
                <img src={sealIcon()} alt="" /> Seal {boss.seal} <img src={gemIcon(boss.weakGem)} alt="" />
              </span>
            </Meter>
          )}
          <Meter label="Guard" kind="guard" value={boss.health} max={boss.maxHealth}>
            <span>Guard {Math.ceil(boss.health)}</span>
          </Meter>
          <div class="boss-aspects">
            <Meter label="Boss shards" kind="shards" value={boss.shards} max={boss.maxShards} />
            <Meter label="Boss toughness" kind="toughness" value={boss.toughness} max={boss.maxToughness} />
            <Meter label="Boss soulfire" kind="soulfire" value={boss.soulfire} max={boss.maxSoulfire} />
          </div>
          <SignatureMeter view={view} rules={rules} />
        </div>
      </div>
    </section>
  );
}
