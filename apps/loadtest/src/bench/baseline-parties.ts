import { Client, type Room } from "@colyseus/sdk";
import { InputWire } from "@matchblade/protocol";
import { MAX_FIGHTERS, TICKS_PER_SECOND } from "@matchblade/sim";
import { LineWatch } from "../measure/line-watch.ts";
import { BotSocket, putSocketUnder, type SocketEvents } from "../network/bot-socket.ts";
import { CLEAN_LINE, Weather } from "../network/conditions.ts";
import { seededChance } from "../swarm/chance.ts";
import type { Field, PartyMaker, PartyOrder } from "../swarm/generator.ts";
import { phasesOf } from "../swarm/muster.ts";
import type { RaidSetup } from "../swarm/party.ts";
import { plannedSeconds } from "../swarm/scenarios.ts";
import { FLOOR_INPUT_BYTES } from "./floor-frames.ts";
import { Tape } from "./tapes.ts";

const TAPES = 24;

/** A client of a baseline server. It has a playing bot's socket, schedule and measurements, and no brain. */
class Dummy {
  readonly #field: Field;
  readonly #phase: number;
  readonly #watch: LineWatch;
  #patches = 0;

  constructor(field: Field, phase: number) {
    this.#field = field;
    this.#phase = phase;
    this.#watch = new LineWatch(field.behaved);
  }

  makeSocket(events: SocketEvents): BotSocket {
    return new BotSocket(events, new Weather(CLEAN_LINE, Math.random, 0), this.#watch);
  }

  /** Both baselines patch once a tick. */
  patched(ackedSequence: number): void {
    const nowMs = performance.now();
    this.#watch.acked(ackedSequence, nowMs);
    this.#watch.patched(++this.#patches, nowMs);
  }

  /** `send` gives the input's sequence number, or 0 when the socket is not open. */
  play(send: (beat: number) => number): void {
    let beats = 0;
    this.#field.metronome.add(this.#phase, (dueMs) => {
      const sequence = send(beats);
      if (sequence === 0) return;
      beats++;
      this.#watch.sent(sequence, dueMs);
      this.#watch.beat("fightingMs");
    });
  }
}

/** A trial ends with its processes, so these parties neither leave nor reconnect. */
function partiesOf(seed: number, seat: (dummies: Dummy[], order: PartyOrder) => Promise<void>): PartyMaker {
  return (order, field) => {
    const phases = phasesOf(seededChance(seed, order.index, 0)).slice(0, order.players);
    const dummies = phases.map((phase) => new Dummy(field, phase));
    seat(dummies, order).catch((error) => field.behaved.fail("joinFailures", String(error)));
    return { cut: () => undefined, leave: async () => undefined };
  };
}

export function floorParties({ plan }: RaidSetup): PartyMaker {
  const frame = Buffer.alloc(FLOOR_INPUT_BYTES);
  return partiesOf(plan.seed, async (dummies) => {
    for (const dummy of dummies) {
      const socket = dummy.makeSocket({ onmessage: ({ data }) => dummy.patched((data as Buffer).readUInt32LE()) });
      socket.connect(plan.url);
      dummy.play((beat) => {
        if (!socket.isOpen) return 0;
        frame.writeUInt32LE(beat + 1);
        socket.send(frame);
        return beat + 1;
      });
    }
  });
}

class DummyClient extends Client {
  readonly #dummy: Dummy;

  constructor(url: string, dummy: Dummy) {
    super(url);
    this.#dummy = dummy;
  }

  protected override createRoom<T>(...args: [string, (new () => T)?]): Room<unknown, T> {
    const room = super.createRoom<T>(...args);
    putSocketUnder(room as Room, (events) => this.#dummy.makeSocket(events));
    return room;
  }
}

export function plainParties({ plan, bossIds }: RaidSetup): PartyMaker {
  const maxTicks = plannedSeconds(plan) * TICKS_PER_SECOND;
  const tapes = Array.from(
    { length: Math.min(TAPES, Math.ceil(plan.clients / MAX_FIGHTERS)) },
    (_, i) => new Tape(plan, bossIds[i % bossIds.length], plan.seed * TAPES + i, maxTicks),
  );
  return partiesOf(plan.seed, async (dummies, { index }) => {
    const clients = dummies.map((dummy) => new DummyClient(plan.url, dummy));
    const first = await clients[0].create("plain");
    const rooms = [first, ...(await Promise.all(clients.slice(1).map((client) => client.joinById(first.roomId))))];
    for (const [seat, room] of rooms.entries()) {
      room.reconnection.enabled = false;
      // One decoded state for each party, as against the game.
      if (seat > 0) room.serializer.patch = () => [];
      const input = room.input<InputWire>({ type: InputWire, mode: "reliable" });
      room.onStateChange(() => dummies[seat].patched(input.lastProcessed));
      dummies[seat].play((beat) => {
        tapes[index % TAPES].read(beat, seat, input.data);
        return input.send();
      });
    }
  });
}
