import type { InputHandle } from "@colyseus/sdk";
import type { InputClock } from "@matchblade/protocol/input-timing";
import {
  Button,
  Controls as ButtonChooser,
  type FighterInput,
  type FighterView,
  fighterRules,
  heartDamageAt,
  isCalm,
  isSignalled,
  lobRefusal,
  NO_TILE,
  type Presses,
  type RaidView,
  type Rules,
  TICK_MS,
  tileMiddle,
  wouldThrow,
  wouldToss,
} from "@matchblade/sim";
import type { Arena, ArenaMarks, FloorPoint, LobAim, LocalFighter, ScreenPoint, TilePair } from "../arena/frame.ts";
import { CENTRED, type Controls, device, type Press, type Stick } from "../controls/controls.ts";
import type { Action } from "../preferences/bindings.ts";
import { preferences } from "../preferences/preferences.ts";
import { Aiming, tileUnder } from "./aiming.ts";
import { Flicks } from "./flicks.ts";
import { Intent } from "./intent.ts";
import { Prediction } from "./prediction.ts";
import { SwapHint } from "./swap-hint.ts";
import { SwapWatch } from "./swap-watch.ts";
import { Swapping } from "./swapping.ts";

/** A press this soon after an attack is another attack, so that drumming on into a calm swaps nothing. */
const DRUMMING_MS = 300;
/** Sent as the gem in hand, this says that there is none. */
const OFF_THE_BOARD = 32_767;

type Job = "attack" | "bomb" | "drag" | "flick";

export interface PlayerControllerOptions {
  arena: Arena;
  input: InputHandle<FighterInput>;
  clock: InputClock;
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
  readonly swapWatch = new SwapWatch();
  /** The snapshot on screen. Swaps and aim go by what the player sees. */
  shown: RaidView;
  /** While false, as in a countdown, controls are followed but nothing is sent. */
  live = false;
  private readonly options: PlayerControllerOptions;
  private readonly intent = new Intent(performance.now());
  private readonly chooser = new ButtonChooser();
  private readonly aiming: Aiming;
  private readonly swapping = new Swapping();
  private readonly hint = new SwapHint();
  private readonly moveFlicks = new Flicks();
  private readonly aimFlicks = new Flicks();
  /** What each held press is doing. One that began on a gem goes on swapping when the clash comes. */
  private readonly held = new Map<Press, Job>();
  /** Holds the aim from the release of Attack until its throw has left, since a lifted thumb no longer aims. */
  private aimFrozen = false;
  /** The arena has already begun the swing that the coming input asks for. */
  private hasSwungEarly = false;
  private moveStick = CENTRED;
  private steppedMs = performance.now();
  private stepMs = TICK_MS;
  private attackedMs = Number.NEGATIVE_INFINITY;
  private sentFocus: number = NO_TILE;
  private timer: ReturnType<typeof setTimeout>;

  constructor(options: PlayerControllerOptions) {
    this.options = options;
    this.shown = options.view;
    this.prediction = new Prediction(options.input, options.view, options.seat, options.rules);
    this.aiming = new Aiming(options.arena, options.rules);
    this.timer = setTimeout(() => this.sendDueInputs(), TICK_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.prediction.dispose();
  }

  move(stick: Stick, atMs = performance.now()): void {
    const flick = this.moveFlicks.read(stick, atMs);
    const flicks = this.isHolding("flick");
    this.moveStick = stick;
    if (flicks && flick && !flick.isRepeat) this.swap(this.swapping.flick(this.shown, flick, atMs));
    this.intent.move(flicks ? CENTRED : stick, atMs);
  }

  pointAt(point: ScreenPoint): void {
    this.aiming.pointer = point;
    this.dropIfViewMoves();
    if (this.isHolding("drag")) this.swap(this.swapping.dragTo(this.shown, this.floorAt(point)));
  }

  aimAlong(stick: Stick | undefined): void {
    const nowMs = performance.now();
    const flick = this.aimFlicks.read(stick ?? CENTRED, nowMs);
    this.aiming.stick = stick;
    if (!flick || device.peek() !== "gamepad" || this.isHolding("bomb")) return;
    if (this.swapping.held(nowMs)) {
      if (!flick.isRepeat) this.swap(this.swapping.flick(this.shown, flick, nowMs));
    } else if (this.isAtTheBoard() && !this.isHolding("flick")) {
      this.swapping.stepCursor(this.shown, this.fighter(), this.rules(), flick);
    }
  }

  hold(press: Press): void {
    const nowMs = performance.now();
    const { shown, swapping } = this;
    const point = this.aiming.pointer && this.floorAt(this.aiming.pointer);
    const { downed, swapSpent } = this.fighter();
    // After the signal, a player who has matched is pressing early for the clash.
    const isEager = swapSpent && !downed && isSignalled(shown, this.options.rules);
    const swaps = this.isAtTheBoard() && !isEager && nowMs - this.attackedMs > DRUMMING_MS;
    if (point && (press === "touch" || (press === "click" && (swaps || swapping.awaits(shown, point, nowMs))))) {
      this.held.set(press, "drag");
      this.swap(swapping.grab(shown, point, nowMs));
    } else if (press === "attack" && swaps && device.peek() !== "touch") {
      this.held.set(press, "flick");
      this.intent.move(CENTRED, nowMs);
      swapping.letGo();
      swapping.grab(shown, tileMiddle(shown.board, swapping.cursor(shown, this.fighter(), this.rules())), nowMs);
    } else if (press === "attack" || press === "click") this.attack(press, nowMs);
    else if (press === "leap") this.intent.press("leap");
    else if (press === "bomb") this.held.set(press, "bomb");
    else if (press !== "touch") {
      if (press === "ping") swapping.letGo();
      this.options.onOtherAction(press, this.aiming.pingPoint(shown, this.fighter()));
    }
  }

  release(press: Press): void {
    const job = this.held.get(press);
    if (job === "attack") {
      this.aim();
      this.aimFrozen = true;
    } else if (job === "bomb") this.intent.bomb(this.aiming.lobTile(this.shown, this.fighter()));
    else if (job) this.swap(this.swapping.drop(performance.now()));
    this.held.delete(press);
    if (job === "flick") this.move(this.moveStick);
  }

  letGo(): void {
    this.held.clear();
    this.move(CENTRED);
    this.aiming.stick = undefined;
    this.swapping.letGo();
  }

  /** The fighter as it should be drawn now. */
  local(nowMs: number): LocalFighter {
    this.prediction.tick(nowMs);
    this.aim();
    const rules = this.rules();
    const { input, presses } = this.intent.peek(nowMs);
    input.aim = this.wholeAim();
    // Only a leap moves the body. A spare chooser finds its buttons, since the real one counts each call as a tick.
    input.buttons = new ButtonChooser().buttons(
      this.shown,
      this.fighter(),
      input,
      { ...presses, attack: false },
      rules,
    );
    const share = this.live ? Math.max(0, Math.min(1, (nowMs - this.steppedMs) / this.stepMs)) : 0;
    const { chargeSteps } = this.chooser;
    const charge = chargeSteps > 0 ? Math.min(1, (chargeSteps - 1 + share) / rules.throws.chargeTicks) : undefined;
    const place = this.prediction.positionAt(input, share);
    return { seat: this.options.seat, ...place, aim: this.aiming.angle, charge, byTouch: device.peek() === "touch" };
  }

  marks(nowMs: number): ArenaMarks {
    if (!this.live) return {};
    const fighter = this.fighter();
    const drag = this.swapping.held(nowMs);
    return {
      drag,
      hoverTile: this.hoverTile(fighter),
      hint: this.swapping.isDragging ? undefined : this.hintedSwap(fighter),
      lob: this.isHolding("bomb") ? this.lobAim(fighter) : undefined,
    };
  }

  private hintedSwap(fighter: FighterView): TilePair | undefined {
    return preferences.peek().swapHints ? this.hint.find(this.shown, fighter, this.rules()) : undefined;
  }

  /** The gem that a press would pick up. */
  private hoverTile(fighter: FighterView): number | undefined {
    if (!this.isAtTheBoard() || device.peek() === "touch") return undefined;
    const { mouse } = this.aiming;
    const { shown } = this;
    const tile = mouse ? tileUnder(shown, this.floorAt(mouse)) : this.swapping.cursor(shown, fighter, this.rules());
    return tile === NO_TILE ? undefined : tile;
  }

  /** Whether Attack picks up gems, as it does whenever it cannot attack. */
  private isAtTheBoard(): boolean {
    return isCalm(this.shown) || this.prediction.state.downed;
  }

  /** Ends a drag as if the finger had lifted, before the board can slide beneath it. */
  private dropIfViewMoves(): void {
    if (!this.options.arena.isPullingBack) return;
    this.release("touch");
    this.swapping.letGo();
  }

  private isHolding(job: Job): boolean {
    return [...this.held.values()].includes(job);
  }

  private floorAt({ x, y }: ScreenPoint): FloorPoint {
    return this.options.arena.toFloor(x, y);
  }

  private fighter(): FighterView {
    return { ...this.shown.fighters[this.options.seat], ...this.prediction.state };
  }

  private rules(): Rules {
    return fighterRules(this.options.rules, this.shown.fighters[this.options.seat]);
  }

  private aim(): void {
    if (this.aimFrozen) return;
    this.aiming.turn(this.shown, this.prediction.state, this.intent.heldMove, this.isHolding("attack"));
  }

  private wholeAim(): number {
    return Math.round(this.aiming.angle) % 256;
  }

  private attack(press: Press, nowMs: number): void {
    this.held.set(press, "attack");
    this.attackedMs = nowMs;
    this.swapping.letGo();
    this.intent.press("attack");
    this.aimFrozen = false;
    this.aim();
    if (!this.live || this.isAtTheBoard() || this.hasSwungEarly || this.chooser.chargeSteps > 0) return;
    if (wouldThrow(this.shown, this.fighter(), this.wholeAim(), this.rules())) return;
    this.showSwing();
    this.hasSwungEarly = true;
  }

  private showSwing(): void {
    if (this.shown.tick >= this.fighter().armedTick) this.options.arena.startSwing();
  }

  private lobAim(fighter: FighterView): LobAim | undefined {
    const rules = this.rules();
    if (fighter.downed || fighter.satchel.length === 0 || wouldToss(this.shown, fighter, rules)) return undefined;
    const tile = this.aiming.lobTile(this.shown, fighter);
    const allowed = lobRefusal(this.shown, fighter, tile, rules) === undefined;
    return { tile, allowed, heartDamage: heartDamageAt(this.shown, tile, fighter.satchel[0], rules) };
  }

  private swap(pair: TilePair | undefined): void {
    if (pair === undefined || !this.live) return;
    const { gems } = this.shown.board;
    this.intent.swap(pair.from, pair.to, gems[pair.from], gems[pair.to]);
    this.options.arena.startSwap(pair.from, pair.to);
    this.swapWatch.send(this.shown, pair);
  }

  /** Runs on a timer, so that the fighter keeps its speed however slowly frames are drawn. */
  private sendDueInputs(): void {
    const nowMs = performance.now();
    this.dropIfViewMoves();
    // The clash gives the legs back. The gem stays in hand for a moment, for the other stick to flick.
    if (this.isHolding("flick") && !this.isAtTheBoard()) this.release("attack");
    // Skip inputs that would be later than the server's grace period, since it has run idle steps in their place.
    this.steppedMs = Math.max(this.steppedMs, nowMs - this.options.rules.movement.graceSteps * TICK_MS);
    while (nowMs - this.steppedMs >= this.stepMs) {
      this.steppedMs += this.stepMs;
      this.stepMs = this.options.clock.nextStepMs();
      this.aim();
      const { input, presses } = this.intent.take(this.steppedMs);
      presses.attack ||= this.isHolding("attack");
      if (this.live && !document.hidden) this.send(input, presses, nowMs);
      this.hasSwungEarly = false;
      if (this.chooser.chargeSteps === 0) this.aimFrozen = false;
    }
    this.timer = setTimeout(() => this.sendDueInputs(), Math.ceil(this.steppedMs + this.stepMs - nowMs));
  }

  private send(input: FighterInput, presses: Presses, nowMs: number): void {
    const fighter = this.fighter();
    input.aim = this.wholeAim();
    input.seenTick = this.options.seenTick(nowMs);
    input.buttons = this.chooser.buttons(this.shown, fighter, input, presses, this.rules());
    if (input.buttons & Button.Swing && !this.hasSwungEarly) this.showSwing();
    const focus = this.swapping.held(nowMs)?.from ?? NO_TILE;
    if (input.swapFrom === NO_TILE && focus !== this.sentFocus) {
      input.swapFrom = focus === NO_TILE ? OFF_THE_BOARD : focus;
      this.sentFocus = focus;
    }
    this.hint.count(this.shown, fighter);
    Object.assign(this.options.input.data, input);
    this.options.input.send();
  }
}
