import { type Client, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { InputWire } from "@matchblade/protocol";
import { angleOf, Button, type FighterInput, FULL_MOVE, MAX_FIGHTERS, TICKS_PER_SECOND } from "@matchblade/sim";

// The reference room: what anyone would write from Colyseus's manual for four fighters and a boss that only move. Sizes
// are in blocks, speeds in blocks a tick.

const WIDTH = 13;
const DEPTH = 9;
const WALK_SPEED = 0.215;
const BOSS_SPEED = 0.1;
const JUMP_SPEED = 0.42;
const GRAVITY = 0.08;

const Body = schema({ x: t.number(), y: t.number(), z: t.number(), facing: t.number() }, "Body");
type Body = InstanceType<typeof Body>;

const PlainState = schema({ fighters: t.map(Body), boss: t.ref(Body) }, "Plain");
type PlainState = InstanceType<typeof PlainState>;

interface Fighter {
  sessionId: string;
  body: Body;
  vy: number;
}

/** The floor has no walls. Recorded inputs know nothing of them, and a fighter stuck against one would send no patch. */
function wrap(position: number, size: number): number {
  return position < 0 ? position + size : position >= size ? position - size : position;
}

function move(fighter: Fighter, input: FighterInput): void {
  const { body } = fighter;
  const speed = WALK_SPEED / Math.max(FULL_MOVE, Math.sqrt(input.moveX * input.moveX + input.moveZ * input.moveZ));
  body.x = wrap(body.x + input.moveX * speed, WIDTH);
  body.z = wrap(body.z + input.moveZ * speed, DEPTH);
  body.facing = input.aim;
  if (body.y === 0) fighter.vy = input.buttons & Button.Jump ? JUMP_SPEED : 0;
  body.y = Math.max(0, body.y + fighter.vy);
  fighter.vy -= GRAVITY;
}

function chase(boss: Body, prey: Body): void {
  const dx = prey.x - boss.x;
  const dz = prey.z - boss.z;
  const distance = Math.sqrt(dx * dx + dz * dz);
  if (distance < BOSS_SPEED) return;
  boss.x += (dx / distance) * BOSS_SPEED;
  boss.z += (dz / distance) * BOSS_SPEED;
  boss.facing = angleOf(dx, dz);
}

export class PlainRoom extends Room<{ state: PlainState; input: InputWire }> {
  override maxClients = MAX_FIGHTERS;
  override state = new PlainState({ boss: new Body({ x: WIDTH / 2, y: 0, z: 2, facing: 0 }) });
  override inputs = this.defineInput(InputWire);
  #fighters: Fighter[] = [];

  override onCreate(): void {
    this.setFixedTimestep(({ tick }) => {
      for (const fighter of this.#fighters) {
        for (const input of this.inputs.get(fighter.sessionId)) move(fighter, input);
      }
      // The boss picks a new fighter every five seconds.
      const prey = this.#fighters[Math.floor(tick / (5 * TICKS_PER_SECOND)) % this.#fighters.length];
      if (prey) chase(this.state.boss, prey.body);
      this.broadcastPatch();
    }, TICKS_PER_SECOND);
    this.patchRate = null;
  }

  override onJoin({ sessionId }: Client): void {
    const body = new Body({ x: 3.5 + 2 * this.#fighters.length, y: 0, z: DEPTH - 1.5, facing: 0 });
    this.state.fighters.set(sessionId, body);
    this.#fighters.push({ sessionId, body, vy: 0 });
  }

  override onLeave({ sessionId }: Client): void {
    this.state.fighters.delete(sessionId);
    this.#fighters = this.#fighters.filter((fighter) => fighter.sessionId !== sessionId);
  }
}
