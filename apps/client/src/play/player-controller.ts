import type { InputHandle } from "@colyseus/sdk";
import {
  Button,
  type FighterInput,
  type FighterView,
  fighterRules,
  heartDamageAt,
  lobRefusal,
  NO_TILE,
  type RaidView,
  type Rules,
  TICK_MS,
  tilesInReach,
} from "@matchblade/sim";
import type { Arena, ArenaMarks, FloorPoint, LobAim, LocalFighter, ScreenPoint, TilePair } from "../arena/frame.ts";
import { CENTRED, type Controls, device, type Stick } from "../controls/controls.ts";
import type { Action } from "../preferences/bindings.ts";
import { preferences } from "../preferences/preferences.ts";
import { Aiming, tileUnder } from "./aiming.ts";
import { Intent } from "./intent.ts";
import { Prediction } from "./prediction.ts";
import { goodSwap, SwapAssist } from "./swap-assist.ts";
import { Swapping } from "./swapping.ts";

const PRESSES: Partial<Record<Action, number>> = {
  jump: Button.Jump,
  dash: Button.Dash,
  action: Button.Action,
  pass: Button.Pass,
  ability: Button.Ability,
};

/** A player who has made no swap for this long is shown one. */
const HINT_AFTER_MS = 9000;

export interface PlayerControllerOptions {
  arena: Arena;
  input: InputHandle<FighterInput>;
  view: RaidView;
  seat: number;
  rules: Rules;
  /** The tick at which the player is seeing the enemies. */
  seenTick(nowMs: number): number;
  /** Handles pings, calls, chat and the overlay. `point` is where the player is pointing. */
  onOtherAction(action: Action, point: FloorPoint): void;
}

/** Plays one fighter: turns controls into an input each tick, and shows their effect before the server answers. */
export class PlayerController implements Controls {
  readonly prediction: Prediction;
  /** The snapshot on screen. Swaps and aim go by what the player sees. */
  shown: RaidView;
  /** While false, as in a countdown, controls are followed but nothing is sent. */
  live = false;
  private readonly options: PlayerControllerOptions;
  private readonly intent = new Intent(performance.now());
  private readonly aiming: Aiming;
  private readonly swapping = new Swapping();
  private readonly assist: SwapAssist;
  private readonly held = new Set<Action>();
  /** Holds the aim from the release of a throw until its input is sent, since a lifted thumb no longer aims. */
  private aimFrozen = false;
  private steppedMs = performance.now();
  private swappedMs = performance.now();
  private askedForOffer = false;
  private forcedHint: { pair: TilePair | undefined } | undefined;
  private timer: ReturnType<typeof setTimeout>;

  constructor(options: PlayerControllerOptions) {
    this.options = options;
    this.shown = options.view;
    this.prediction = new Prediction(options.input, options.view, options.seat, options.rules);
    this.aiming = new Aiming(options.arena, options.rules);
    this.assist = new SwapAssist(options.rules);
    this.timer = setTimeout(() => this.sendDueInputs(), TICK_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.prediction.dispose();
  }

  move(stick: Stick, atMs = performance.now()): void {
    this.intent.move(stick, atMs);
  }

  pointAt(point: ScreenPoint): void {
    this.aiming.pointer = point;
    this.swap(this.swapping.dragTo(this.shown, this.options.arena.toFloor(point.x, point.y)));
  }

  aimAlong(stick: Stick | undefined): void {
    this.aiming.stick = stick;
  }

  hold(action: Action): void {
    const nowMs = performance.now();
    const { pointer } = this.aiming;
    const { arena } = this.options;
    const fighter = this.fighter();
    this.held.add(action);
    if (action in PRESSES) this.intent.press(PRESSES[action] ?? 0);
    else if (action === "attack") {
      this.intent.holdAttack(nowMs);
      if (this.live && !fighter.downed && this.shown.tick >= fighter.armedTick) arena.startSwing();
    } else if (action === "grab") {
      if (pointer) this.swap(this.swapping.grab(this.shown, arena.toFloor(pointer.x, pointer.y), nowMs));
    } else if (action === "takeSwap" || action === "nextSwap") {
      this.useAssist(action, fighter, nowMs);
    } else {
      if (action === "ping") this.swapping.letGo();
      this.options.onOtherAction(action, this.aiming.pingPoint(this.shown, fighter));
    }
  }

  release(action: Action): void {
    if (!this.held.has(action)) return;
    if (action === "attack") {
      this.aim();
      this.aimFrozen = true;
      this.intent.releaseAttack();
    } else if (action === "lob") this.intent.lob(this.aiming.lobTile(this.shown, this.fighter()));
    else if (action === "grab") this.dropGem();
    this.held.delete(action);
  }

  letGo(): void {
    this.move(CENTRED);
    this.held.clear();
    this.aiming.stick = undefined;
    this.intent.releaseAttack();
    this.swapping.letGo();
  }

  /** The fighter as it should be drawn now. */
  local(nowMs: number): LocalFighter {
    this.prediction.tick(nowMs);
    this.aim();
    const { seat } = this.options;
    const rules = fighterRules(this.options.rules, this.shown.fighters[seat]);
    const coming = this.intent.peek(nowMs);
    coming.aim = Math.round(this.aiming.angle) % 256;
    const share = this.live ? Math.max(0, Math.min(1, (nowMs - this.steppedMs) / TICK_MS)) : 0;
    const chargeMs = this.fighter().downed ? undefined : this.intent.chargeMs(nowMs);
    const charge = chargeMs === undefined ? undefined : Math.min(1, chargeMs / (rules.throws.chargeTicks * TICK_MS));
    return { seat, ...this.prediction.positionAt(coming, share), aim: this.aiming.angle, charge };
  }

  marks(nowMs: number): ArenaMarks {
    const fighter = this.fighter();
    const rules = fighterRules(this.options.rules, fighter);
    if (!this.live) return {};
    const { mouse } = this.aiming;
    const hoverTile = mouse && tileUnder(this.shown, this.options.arena.toFloor(mouse.x, mouse.y));
    const drag = this.swapping.held(nowMs);
    const showsSwap = (!fighter.swapSpent || fighter.freeSwap) && !this.swapping.isDragging;
    return {
      drag,
      reach: drag && tilesInReach(this.shown, fighter, rules),
      hoverTile: hoverTile === NO_TILE ? undefined : hoverTile,
      selectedSwap: showsSwap && this.showsOffer() ? this.offer(fighter, nowMs) : undefined,
      hint: showsSwap ? this.hint(fighter, nowMs) : undefined,
      lob: this.held.has("lob") && !fighter.downed ? this.lobAim(fighter) : undefined,
    };
  }

  /** For the tutorial: from now on this swap alone is hinted, or none. */
  forceSwapHint(pair: TilePair | undefined): void {
    this.forcedHint = { pair };
  }

  /** Handles the swap and next-swap buttons. On a keyboard, the first press only reveals the offered swap. */
  private useAssist(action: "takeSwap" | "nextSwap", fighter: FighterView, nowMs: number): void {
    const offer = this.offer(fighter, nowMs);
    if (offer === undefined) this.options.arena.say(fighter.seat, "No match in reach");
    else if (!this.showsOffer() && !this.hint(fighter, nowMs)) this.askedForOffer = true;
    else if (action === "takeSwap") this.swap(offer);
    else this.assist.chooseNext(this.shown, fighter, this.aiming.swapPoint(this.shown, fighter));
  }

  private showsOffer(): boolean {
    return this.askedForOffer || this.assist.hasChoice || (!this.forcedHint && device.peek() !== "keyboard");
  }

  /** The swap that the swap button would make: the one that the player picked, or else the hint. */
  private offer(fighter: FighterView, nowMs: number): TilePair | undefined {
    const nearest = this.nearestSwap(fighter);
    const hasPicked = this.assist.hasChoice || this.askedForOffer || this.aiming.stick !== undefined;
    return this.forcedHint?.pair ?? (hasPicked ? nearest : (this.hint(fighter, nowMs) ?? nearest));
  }

  private hint(fighter: FighterView, nowMs: number): TilePair | undefined {
    if (this.forcedHint) return this.forcedHint.pair;
    if (!preferences.peek().swapHints || nowMs - this.swappedMs <= HINT_AFTER_MS) return undefined;
    return this.shown.difficulty === "easy"
      ? goodSwap(this.shown, fighter, this.options.rules)
      : this.nearestSwap(fighter);
  }

  private nearestSwap(fighter: FighterView): TilePair | undefined {
    return this.assist.offer(this.shown, fighter, this.aiming.swapPoint(this.shown, fighter));
  }

  /** Ends a drag. A tap that swaps nothing makes the assist offer a swap near that place. */
  private dropGem(): void {
    const { pointer } = this.aiming;
    if (pointer && this.swapping.isDragging && device.peek() === "touch") {
      this.assist.chooseNearest(this.shown, this.fighter(), this.options.arena.toFloor(pointer.x, pointer.y));
    }
    this.swap(this.swapping.drop(performance.now()));
  }

  private fighter(): FighterView {
    return { ...this.shown.fighters[this.options.seat], ...this.prediction.state };
  }

  private aim(): void {
    if (this.aimFrozen) return;
    this.aiming.turn(this.shown, this.prediction.state, this.intent.heldMove, this.held.has("attack"));
  }

  private lobAim(fighter: FighterView): LobAim | undefined {
    if (fighter.satchel.length === 0) return undefined;
    const rules = fighterRules(this.options.rules, fighter);
    const tile = this.aiming.lobTile(this.shown, fighter);
    const allowed = lobRefusal(this.shown, fighter, tile, rules) === undefined;
    return { tile, allowed, heartDamage: heartDamageAt(this.shown, tile, fighter.satchel[0], rules) };
  }

  private swap(pair: TilePair | undefined): void {
    if (pair === undefined || !this.live) return;
    const { gems } = this.shown.board;
    this.intent.swap(pair.from, pair.to, gems[pair.from], gems[pair.to]);
    this.options.arena.startSwap(pair.from, pair.to);
    this.assist.forgetChoice();
    this.askedForOffer = false;
    this.swappedMs = performance.now();
  }

  /** Runs on a timer, so that the fighter keeps its speed however slowly frames are drawn. */
  private sendDueInputs(): void {
    const nowMs = performance.now();
    const { input, rules, seenTick } = this.options;
    // Skip inputs that would be later than the server's grace period, since it has run idle steps in their place.
    this.steppedMs = Math.max(this.steppedMs, nowMs - rules.movement.graceSteps * TICK_MS);
    while (nowMs - this.steppedMs >= TICK_MS) {
      this.steppedMs += TICK_MS;
      this.aim();
      const next = this.intent.take(this.steppedMs);
      this.aimFrozen = false;
      if (!this.live || document.hidden) continue;
      Object.assign(input.data, next, { aim: Math.round(this.aiming.angle) % 256, seenTick: seenTick(nowMs) });
      input.send();
    }
    this.timer = setTimeout(() => this.sendDueInputs(), Math.ceil(this.steppedMs + TICK_MS - nowMs));
  }
}
