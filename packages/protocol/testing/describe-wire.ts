import { Decoder, Encoder, Reflection } from "@colyseus/schema";
import * as sim from "@matchblade/sim";
import * as protocol from "../src/index.ts";
import * as validation from "../src/validation.ts";
import { madeUpRaid } from "./made-up-raid.ts";

const SERVER_MESSAGES: Record<keyof protocol.ServerMessages, true> = {
  rules: true,
  chat: true,
  ping: true,
  call: true,
  result: true,
  notice: true,
  party: true,
  standing: true,
  receipt: true,
  rulesKept: true,
  enemies: true,
  reloaded: true,
  timing: true,
};

export const RECORD_PATH = new URL("recorded-wire.txt", import.meta.url);

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString("hex");

/** One line for each fact about the wire. Every line is found by running the code. */
export function describeWire(): string {
  const state = new protocol.RoomState();
  state.seats.push(new protocol.SeatState());
  state.results.push(new protocol.ResultState());
  const lines = [...schemas(state), ...inputs(), ...names(), ...exchange(state), ...eventForms()];
  return `protocol ${protocol.PROTOCOL_VERSION}\n${lines.join("\n")}\n`;
}

function* schemas(state: protocol.RoomState): Generator<string> {
  for (const root of [state, new protocol.InputWire()]) {
    const encoder = new Encoder(root.clone());
    const description = new Reflection();
    new Decoder(description).decode(Reflection.encode(encoder));
    const className = (id: number): string | undefined => encoder.context.get(id)?.name;
    for (const { id, fields } of description.types) {
      for (const [index, { name, type, referencedType, childPrimitive }] of [...fields].entries()) {
        const child = className(referencedType) ?? childPrimitive;
        yield `field: ${className(id)} ${index} ${name} ${type}${child ? ` of ${child}` : ""}`;
      }
    }
  }
}

function* inputs(): Generator<string> {
  const input = new protocol.InputWire();
  const encoder = new Encoder(input);
  yield `input, blank: ${hex(encoder.encode())}`;
  encoder.discardChanges();
  input.assign({ moveX: -127, aim: 200, buttons: 255, swapFrom: 300, seenTick: 40_000 });
  const frame = encoder.encode();
  const decoded = {} as sim.FighterInput;
  protocol.decodeInput(frame, 0, decoded);
  yield `input, changed: ${hex(frame)} ${JSON.stringify(decoded)}`;
}

function* names(): Generator<string> {
  for (const key of Object.keys((validation.joinOptionsSchema as any).shape)) yield `name: join option ${key}`;
  for (const [type, { shape }] of Object.entries<any>(validation.clientMessageSchemas)) {
    yield `name: client message ${type}`;
    for (const key of Object.keys(shape ?? {})) yield `name: client message ${type}.${key}`;
  }
  for (const type of Object.keys(SERVER_MESSAGES)) yield `name: server message ${type}`;
  for (const [reason, { status, closeCode, passing }] of Object.entries<any>(protocol.FAILURES)) {
    yield `name: failure ${reason} ${status} ${closeCode}${passing ? " retry" : ""}`;
  }
  const tables: any = sim;
  const numbered = "Button Gem Outcome Control AttackState Swing BossState MinionState ItemKind Shape Threat HitCause";
  for (const table of numbered.split(" ")) {
    for (const [name, number] of Object.entries(tables[table])) yield `name: ${table} ${number} ${name}`;
  }
  for (const list of ["WEAPONS", "REFUSALS", "DECORATION_KINDS"]) {
    for (const [number, name] of tables[list].entries()) yield `name: ${list} ${number} ${name}`;
  }
}

function* exchange(state: protocol.RoomState): Generator<string> {
  const encoder = new Encoder(state);
  const writer = new protocol.RaidWriter(state);
  const shortPatches = new protocol.ShortPatches();
  state.assign({ raidId: "ABCD1234", stage: "fighting", leaderSeat: 0 });
  state.seats[0].assign({ occupant: "player", name: "Zoë", guestId: "guest", sessionId: "session", ready: true });
  state.results[0].assign({ name: "Zoë", weapon: "axe", heartDamage: 1000, revives: 2 });
  writer.begin("fight", madeUpRaid(0));
  yield `full state: ${hex(encoder.encodeAll())}`;
  encoder.discardChanges();
  for (let step = 1; step <= 4; step++) {
    writer.write(madeUpRaid(step));
    protocol.publishEvents(state, [{ kind: "blast", tile: step, damage: 20_000 * step }]);
    protocol.publishChecksum(state);
    const timeAndAck = [0x8f, 50 * step, 0, 0, 0, step, 0, 0, 0];
    yield `patch ${step}: ${hex(shortPatches.shorten(Uint8Array.from([...timeAndAck, ...encoder.encode()])))}`;
    encoder.discardChanges();
  }
}

function* eventForms(): Generator<string> {
  for (const { code, kind, fixed, open } of protocol.FORMS) {
    yield `event: ${code} ${kind} ${JSON.stringify(fixed)} ${open.join()}`.trim();
  }
}
