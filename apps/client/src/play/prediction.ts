import { type InputHandle, Reconciler } from "@colyseus/sdk";
import { BODY_FIELDS } from "@matchblade/protocol";
import { smoothingOffsets } from "@matchblade/protocol/link";
import {
  type FighterBody,
  type FighterInput,
  fighterRules,
  moveFighter,
  type RaidView,
  type Rules,
  TICK_MS,
} from "@matchblade/sim";

const SMOOTH_MS = 80;
/** Ten seconds of acknowledgements. */
const MAX_CORRECTIONS = 200;

export interface Position {
  x: number;
  y: number;
  z: number;
}

function bodyOf(fighter: FighterBody): FighterBody {
  return Object.fromEntries(BODY_FIELDS.map((field) => [field, fighter[field]])) as unknown as FighterBody;
}

/** The player's own fighter, moved at once by each input and corrected from the server's state at each acknowledgement. */
export class Prediction extends Reconciler<FighterBody, FighterInput> {
  /** How far each recent acknowledgement moved the fighter, in blocks. */
  readonly corrections: number[] = [];
  private readonly server: { view: RaidView; body: FighterBody };
  private readonly input: InputHandle<FighterInput>;
  private acknowledged: number;
  private readonly seat: number;
  private readonly rules: Rules;

  constructor(input: InputHandle<FighterInput>, view: RaidView, seat: number, rules: Rules) {
    const server = { view, body: bodyOf(view.fighters[seat]) };
    super(server.body, {
      input,
      fields: BODY_FIELDS,
      stepMs: TICK_MS,
      smoothMs: SMOOTH_MS,
      step: (_context, body, command) =>
        moveFighter(body, command, server.view, fighterRules(rules, server.view.fighters[seat])),
    });
    this.server = server;
    this.input = input;
    this.acknowledged = input.lastProcessed;
    this.seat = seat;
    this.rules = rules;
  }

  /** Corrects the prediction from the server's state. Call it once for each patch, as the patch arrives. */
  confirm(view: RaidView, nowMs: number): void {
    this.server.view = view;
    Object.assign(this.server.body, bodyOf(view.fighters[this.seat]));
    // With no input in flight no acknowledgement will come, yet a stand-in or a blow may have moved the fighter.
    if (this.pendingCount === 0 && this.input.lastProcessed === this.acknowledged)
      Object.assign(this.state, this.server.body);
    this.tick(nowMs);
  }

  /** Where to draw the fighter when `share` of the time to the next input has passed, given that input so far. */
  positionAt(coming: FighterInput, share: number): Position {
    const from = this.state;
    const to = { ...from };
    const offset = smoothingOffsets(this);
    const { view } = this.server;
    moveFighter(to, coming, view, fighterRules(this.rules, view.fighters[this.seat]));
    return {
      x: from.x + (to.x - from.x) * share + offset.x,
      y: Math.max(0, from.y + (to.y - from.y) * share + offset.y),
      z: from.z + (to.z - from.z) * share + offset.z,
    };
  }

  override tick(nowMs: number): void {
    const { x, y, z } = this.state;
    super.tick(nowMs);
    if (this.input.lastProcessed === this.acknowledged) return;
    this.acknowledged = this.input.lastProcessed;
    this.corrections.push(Math.hypot(this.state.x - x, this.state.y - y, this.state.z - z));
    if (this.corrections.length > MAX_CORRECTIONS) this.corrections.shift();
  }
}
