import { Client } from "@colyseus/sdk";
import { InputWire } from "@matchblade/protocol";
import { beforeConnect, replaceTransport, skipPatches } from "@matchblade/protocol/link";
import { MAX_FIGHTERS, TICK_MS, TICKS_PER_SECOND } from "@matchblade/sim";
import { ConnectionMeter } from "../measure/connection-meter.ts";
import { BotSocket, type SocketEvents } from "../network/bot-socket.ts";
import { PERFECT_NETWORK, SimulatedNetwork } from "../network/conditions.ts";
import { plannedSeconds } from "../plan/plan.ts";
import type { SwarmSetup } from "../swarm/bot-party.ts";
import type { GeneratorContext, PartyFactory, PartySpec } from "../swarm/generator.ts";
import { phasesOf } from "../swarm/parties.ts";
import { seededRandom } from "../swarm/random.ts";
import { FLOOR_INPUT_BYTES } from "./floor-frames.ts";
import { RecordedInputs } from "./recorded-inputs.ts";

const RECORDINGS = 24;
const PRESS_EVERY_TICKS = 10;

/** A client of the floor or plain server. It has a playing bot's socket, schedule and measurements, and no brain. */
class BaselineBot {
  readonly #context: GeneratorContext;
  readonly #phase: number;
  readonly #connection: ConnectionMeter;
  #patches = 0;

  constructor(context: GeneratorContext, phase: number) {
    this.#context = context;
    this.#phase = phase;
    this.#connection = new ConnectionMeter(context.behaved);
  }

  makeSocket(events: SocketEvents): BotSocket {
    return new BotSocket(events, new SimulatedNetwork(PERFECT_NETWORK, Math.random, 0), this.#connection);
  }

  /** Both reference servers patch once a tick. */
  patched(ackedSequence: number): void {
    const nowMs = performance.now();
    this.#connection.acked(ackedSequence, nowMs);
    this.#connection.patched(++this.#patches, nowMs);
  }

  /** `send` gives the input's sequence number, or 0 when the socket is not open. */
  play(send: (tick: number) => number): void {
    let ticks = 0;
    this.#context.scheduler.add(this.#phase, (dueMs) => {
      const sequence = send(ticks);
      if (sequence === 0) return TICK_MS;
      ticks++;
      this.#connection.sent(sequence, dueMs, ticks % PRESS_EVERY_TICKS === 0);
      this.#connection.countTick("fightingMs");
      return TICK_MS;
    });
  }
}

/** A trial ends with its processes, so these parties neither leave nor reconnect. */
function partiesOf(seed: number, seat: (bots: BaselineBot[], spec: PartySpec) => Promise<void>): PartyFactory {
  return (spec, context) => {
    const phases = phasesOf(seededRandom(seed, spec.index, 0)).slice(0, spec.players);
    const bots = phases.map((phase) => new BaselineBot(context, phase));
    seat(bots, spec).catch((error) => context.behaved.fail("joinFailures", String(error)));
    return { cut: () => undefined, countMissing: () => 0, leave: async () => undefined };
  };
}

export function floorParties({ plan }: SwarmSetup): PartyFactory {
  const frame = Buffer.alloc(FLOOR_INPUT_BYTES);
  return partiesOf(plan.seed, async (bots) => {
    for (const bot of bots) {
      const socket = bot.makeSocket({ onmessage: ({ data }) => bot.patched((data as Buffer).readUInt32LE()) });
      socket.connect(plan.url);
      bot.play((tick) => {
        if (!socket.isOpen) return 0;
        frame.writeUInt32LE(tick + 1);
        socket.send(frame);
        return tick + 1;
      });
    }
  });
}

function clientFor(url: string, bot: BaselineBot): Client {
  const client = new Client(url);
  beforeConnect(client, (room) => replaceTransport(room, (events) => bot.makeSocket(events)));
  return client;
}

export function plainParties({ plan, bossIds }: SwarmSetup): PartyFactory {
  const maxTicks = plannedSeconds(plan) * TICKS_PER_SECOND;
  const recordings = Array.from(
    { length: Math.min(RECORDINGS, Math.ceil(plan.clients / MAX_FIGHTERS)) },
    (_, i) => new RecordedInputs(plan.groups[0], bossIds[i % bossIds.length], plan.seed * RECORDINGS + i, maxTicks),
  );
  return partiesOf(plan.seed, async (bots, { index }) => {
    const clients = bots.map((bot) => clientFor(plan.url, bot));
    const first = await clients[0].create("plain");
    const rooms = [first, ...(await Promise.all(clients.slice(1).map((client) => client.joinById(first.roomId))))];
    for (const [seat, room] of rooms.entries()) {
      room.reconnection.enabled = false;
      // Nothing reads this state, so one decoded copy for each party is enough.
      if (seat > 0) skipPatches(room);
      const input = room.input<InputWire>({ type: InputWire, mode: "reliable" });
      room.onStateChange(() => bots[seat].patched(input.lastProcessed));
      bots[seat].play((tick) => {
        recordings[index % RECORDINGS].read(tick, seat, input.data);
        return input.send();
      });
    }
  });
}
