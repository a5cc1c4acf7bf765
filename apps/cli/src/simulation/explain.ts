/** `simulate --explain`: what each of a boss's attacks did, and how long each phase took. */
import {
  distanceBetween,
  isDrafting,
  NOT_A_MINION,
  type Raid,
  type RaidEvent,
  Shape,
  Threat,
  TICKS_PER_SECOND,
  warningCovers,
} from "@matchblade/sim";

type Warning = Raid["warnings"][number];
type Fighter = Raid["fighters"][number];

/** Totals over all the fights with one boss. */
export interface BossFigures {
  bossId: string;
  fights: number;
  /** `id` is an attack's, `minion ID` for a minion's, or `other`. `damage` is the health that fighters lost. */
  attacks: AttackFigures[];
  /** By phase: the fights that reached it, and the time in it. */
  phases: { reached: number; seconds: number }[];
}

type AttackFigures = { id: string } & Record<"uses" | "hits" | "dodges" | "damage" | "falls", number>;

/** One use of an attack, from its warning until every player has seen it land. */
interface Use {
  figures: AttackFigures;
  shapes: Warning[];
  /** A bit for each seat that stood in its way during the warning. */
  threatened: number;
  hasStruck: boolean;
}

const AVOIDABLE: Threat[] = [Threat.Strike, Threat.Wave, Threat.Charge, Threat.Spike, Threat.Burst, Threat.Spread];
/** The hooks of a pattern that are given a warning, and may hurt. */
const HOOKS = ["match", "parry", "strike", "touch", "settle"] as const;

function threatens(shape: Warning, fighter: Fighter): boolean {
  if (!AVOIDABLE.includes(shape.threat) || fighter.downed || shape.follows === fighter.id) return false;
  if (shape.shape === Shape.Ring) return distanceBetween(shape, fighter) <= shape.length;
  return warningCovers(shape, fighter.x, fighter.z, shape.strikeTick);
}

function attackIdOf({ roster }: Raid, { minionKind, attack }: Warning): string {
  return minionKind === NOT_A_MINION
    ? Object.keys(roster.boss.attacks)[attack]
    : `minion ${roster.minionIds[minionKind]}`;
}

export class Explanation {
  readonly #bosses = new Map<string, BossFigures>();
  readonly #causes = new WeakMap<RaidEvent, string>();
  #fight?: { roster: Raid["roster"]; phase: number; uses: Map<string, Use>; lastHits: AttackFigures[] };

  get bosses(): BossFigures[] {
    return [...this.#bosses.values()].map((boss) => ({
      ...boss,
      attacks: boss.attacks.toSorted((a, b) => b.damage - a.damage),
      phases: boss.phases.map(({ reached, seconds }) => ({ reached, seconds: Math.round(seconds * 100) / 100 })),
    }));
  }

  /** Call after each step. */
  watch(raid: Raid, events: readonly RaidEvent[]): void {
    // A gauntlet's first draft has a stand-in for a boss, and a later one still has the beaten boss.
    if (isDrafting(raid)) return;
    const { bossId, roster } = raid;
    const boss = this.#bosses.get(bossId) ?? this.#addBoss(raid);
    if (this.#fight?.roster !== roster) {
      this.#fight = { roster, phase: -1, uses: new Map(), lastHits: [] };
      boss.fights++;
      this.#traceHits(raid);
    }
    const fight = this.#fight;
    while (fight.phase < raid.boss.phase) boss.phases[++fight.phase].reached++;
    boss.phases[fight.phase].seconds += 1 / TICKS_PER_SECOND;

    for (const event of events) {
      if (!("target" in event) || !raid.fighters.some(({ id }) => id === event.target)) continue;
      if (event.kind === "downed") (fight.lastHits[event.target] ?? figuresOf(boss, "other")).falls++;
      if (event.kind !== "hit") continue;
      const figures = figuresOf(boss, this.#causes.get(event) ?? "other");
      figures.hits++;
      figures.damage += event.health;
      fight.lastHits[event.target] = figures;
    }
    followUses(raid, boss, fight.uses);
  }

  #addBoss({ bossId, roster }: Raid): BossFigures {
    const phases = roster.boss.phases.map(() => ({ reached: 0, seconds: 0 }));
    const boss: BossFigures = { bossId, fights: 0, attacks: [], phases };
    for (const id of Object.keys(roster.boss.attacks)) figuresOf(boss, id);
    this.#bosses.set(bossId, boss);
    return boss;
  }

  /** A hit's event names only the attacker, so this wraps the fight's patterns to note which attack made each event. */
  #traceHits(raid: Raid): void {
    const traced =
      (hook: (...args: unknown[]) => unknown) =>
      (_raid: Raid, warning: Warning, ...rest: unknown[]): unknown => {
        const before = raid.events.length;
        const result = hook(raid, warning, ...rest);
        for (const event of raid.events.slice(before)) this.#causes.set(event, attackIdOf(raid, warning));
        return result;
      };
    const patterns = Object.entries(raid.roster.patterns).map(([id, pattern]) => {
      const hooks = HOOKS.filter((name) => pattern[name]).map((name) => [name, traced(pattern[name] as never)]);
      return [id, { ...pattern, ...Object.fromEntries(hooks) }];
    });
    raid.roster.patterns = Object.fromEntries(patterns);
  }
}

function figuresOf({ attacks }: BossFigures, id: string): AttackFigures {
  if (!attacks.some((each) => each.id === id)) attacks.push({ id, uses: 0, hits: 0, dodges: 0, damage: 0, falls: 0 });
  return attacks.find((each) => each.id === id) as AttackFigures;
}

/** A dodge is a fighter who stood in an attack's way during its warning, and was not caught when it struck. */
function followUses(raid: Raid, boss: BossFigures, uses: Map<string, Use>): void {
  const { warnings, pastWarnings, fighters, tick } = raid;
  for (const shape of warnings) {
    const key = `${shape.source} ${shape.startTick}`;
    let use = uses.get(key);
    if (!use) {
      use = { figures: figuresOf(boss, attackIdOf(raid, shape)), shapes: [], threatened: 0, hasStruck: false };
      use.figures.uses++;
      uses.set(key, use);
    }
    if (!use.shapes.includes(shape)) use.shapes.push(shape);
    if (tick >= shape.strikeTick) use.hasStruck = true;
    else for (const fighter of fighters) if (threatens(shape, fighter)) use.threatened |= 1 << fighter.seat;
  }
  for (const [key, { figures, shapes, threatened, hasStruck }] of uses) {
    if (shapes.some((shape) => warnings.includes(shape) || pastWarnings.includes(shape))) continue;
    uses.delete(key);
    const escaped = shapes.reduce((seats, { hitSeats }) => seats & ~hitSeats, hasStruck ? threatened : 0);
    figures.dodges += fighters.filter(({ seat, downed }) => !downed && escaped & (1 << seat)).length;
  }
}
