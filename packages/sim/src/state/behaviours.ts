/**
 * What content can do in a raid. Systems call it through these interfaces, so they name no relic, role or pattern.
 * `World` is always `Raid`. It is a parameter only because `Raid` holds these.
 */
import type { Point } from "../math/numbers.ts";
import type { AttackKey, AttackWith } from "../rules/attack-rules.ts";
import type { Bomb, Creature, Fighter, Hunter, Match, Warning } from "./entities.ts";
import type { HitCause } from "./events.ts";

/** `amount` is the relic's figure. A relic's hook returns whether it acted. */
export type HookOn<World, Subject> = (raid: World, owner: Fighter, subject: Subject, amount: number) => unknown;

/**
 * What a role or a relic can answer. `owner` is the fighter who has it.
 *
 * Each `on…` hook runs later in the same tick, once the system that set it off has finished. So it may call any system, and
 * cause hits and blasts of its own.
 */
export interface HooksOn<World> {
  /** The owner's swap made a match. `tile` is where its bomb would lie. */
  onMatch?: HookOn<World, Match & { tile: number }>;
  /** The owner hurt an enemy. */
  onHit?: HookOn<World, { target: Creature; cause: HitCause }>;
  /** Something hurt the owner. `by` is a creature id. */
  onHurt?: HookOn<World, { by: number; cause: HitCause }>;
  onBombMade?: HookOn<World, Bomb>;
  onLob?: HookOn<World, Bomb>;
  /** A bomb that the owner made or lobbed exploded. */
  onBlast?: HookOn<World, Bomb>;
  onLayerBroken?: HookOn<World, { tile: number }>;
  /** The owner threw its weapon. */
  onThrow?: HookOn<World, Fighter>;
  onDash?: HookOn<World, Fighter>;
  /** A calm began. */
  onCalm?: HookOn<World, Fighter>;
  /** How much of an enemy's damage reaches a fighter, the owner or another. It changes nothing. The lowest counts. */
  damageShare?(raid: World, owner: Fighter, victim: Fighter): number;
}

/** An attack that is about to be announced. */
export interface AttemptIn<World, Key extends AttackKey> {
  raid: World;
  attacker: Hunter;
  attack: AttackWith<Key>;
  target: Point;
}

export interface PatternIn<World, Key extends AttackKey> {
  /** The attacker moves, so a pin prevents it. */
  moves?: boolean;
  /** Whether a warning stays when its attacker is staggered, interrupted or killed. */
  persists?(raid: World, warning: Warning): boolean;
  /** Its warnings stay through a calm, so the turn does not wait for them. */
  spansTurns?: boolean;
  /** Lays the warnings. */
  announce(attempt: AttemptIn<World, Key>): void;
  /** Runs in every tick up to the strike, for a warning that follows a fighter. */
  follow?(raid: World, warning: Warning, fighter: Point): void;
  /** Runs when a charge is stopped at a tile. */
  crash?(raid: World, tile: number, isDazed: boolean, attack: AttackWith<Key>): void;
  /** Runs when a swap makes a match while the warning lies on the floor. It may take the warning away. */
  match?(raid: World, warning: Warning, swapper: Fighter, match: Match, attack: AttackWith<Key>): void;
  /** Runs before a blade or a throw lands on the boss, and returns whether it is turned away. */
  parry?(raid: World, warning: Warning, attacker: Fighter, cause: HitCause, attack: AttackWith<Key>): boolean;
  /** Runs at each warning's strike tick. */
  strike?(raid: World, warning: Warning, attack: AttackWith<Key>): void;
  /** Runs for each standing fighter and each tick from the strike to the warning's end, once its player has seen that tick. */
  touch?(raid: World, warning: Warning, fighter: Fighter, tick: number, attack: AttackWith<Key>): void;
  /** Runs after the last `touch`. */
  settle?(raid: World, warning: Warning, attack: AttackWith<Key>): void;
}
