import { readFileSync } from "node:fs";
import * as schemaLibrary from "@colyseus/schema";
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
  receipt: true,
  rulesKept: true,
};

/** A release's modules, and an empty room's state with a seat and a result. */
export interface WireCode {
  protocol: any;
  validation: any;
  sim: any;
  schemaLibrary: any;
  state: any;
  serverMessages: string[];
}

export function currentCode(version: number): WireCode {
  const state = protocol.createRoomState(version);
  protocol.addSeat(state);
  protocol.addResult(state);
  return { protocol, validation, sim, schemaLibrary, state, serverMessages: Object.keys(SERVER_MESSAGES) };
}

export function recordPath(version: number): URL {
  return new URL(`recorded/protocol-${version}.txt`, import.meta.url);
}

export function recordedWire(version: number): string[] {
  return readFileSync(recordPath(version), "utf8").trim().split(/\r?\n/);
}

/** Lines that begin with this are names that a later release may add to, even in a room of an earlier protocol. */
export const NAME = "name: ";

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString("hex");

/** One line for each fact about the wire. Every line is found by running the code. */
export function describeWire(code: WireCode): string[] {
  return [...schemas(code), ...inputs(code), ...names(code), ...exchange(code), ...eventForms(code)];
}

function* schemas({ protocol, schemaLibrary: { Decoder, Encoder, Reflection }, state }: WireCode): Generator<string> {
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

function* inputs({ protocol, schemaLibrary }: WireCode): Generator<string> {
  const input = new protocol.InputWire();
  const encoder = new schemaLibrary.Encoder(input);
  yield `input, blank: ${hex(encoder.encode())}`;
  encoder.discardChanges();
  input.assign({ moveX: -127, aim: 200, buttons: 255, swapFrom: 300, seenTick: 40_000 });
  const frame = encoder.encode();
  const decoded = {};
  protocol.decodeInput(frame, 0, decoded);
  yield `input, changed: ${hex(frame)} ${JSON.stringify(decoded)}`;
}

function* names({ protocol, validation, sim, serverMessages }: WireCode): Generator<string> {
  for (const key of Object.keys(validation.joinOptionsSchema.shape)) yield `${NAME}join option ${key}`;
  for (const [type, { shape }] of Object.entries<any>(validation.clientMessageSchemas)) {
    yield `${NAME}client message ${type}`;
    for (const key of Object.keys(shape ?? {})) yield `${NAME}client message ${type}.${key}`;
  }
  for (const type of serverMessages) yield `${NAME}server message ${type}`;
  for (const [reason, { status, closeCode, passing }] of Object.entries<any>(protocol.FAILURES)) {
    yield `${NAME}failure ${reason} ${status} ${closeCode}${passing ? " retry" : ""}`;
  }
  const numbered = "Button Gem Outcome Control AttackState Swing BossState MinionState ItemKind Shape Threat HitCause";
  for (const table of numbered.split(" ")) {
    for (const [name, number] of Object.entries(sim[table])) yield `${NAME}${table} ${number} ${name}`;
  }
  for (const list of ["WEAPONS", "REFUSALS", "DECORATION_KINDS"]) {
    for (const [number, name] of sim[list].entries()) yield `${NAME}${list} ${number} ${name}`;
  }
}

function* exchange({ protocol, schemaLibrary, state }: WireCode): Generator<string> {
  const encoder = new schemaLibrary.Encoder(state);
  const writer = new protocol.RaidWriter(state);
  const shortPatches = new protocol.ShortPatches();
  state.assign({ raidId: "ABCD1234", stage: "fighting", leaderSeat: 0 });
  state.seats[0].assign({ occupant: "player", name: "Zoë", guestId: "guest", sessionId: "session", ready: true });
  state.results[0].assign({ name: "Zoë", weapon: "axe", heartDamage: 1000, revives: 2 });
  // Release 1 has one boss in a raid.
  const viewAt = (step: number) => ({ ...madeUpRaid(step), bossId: "first" });
  // Slots are numbered as they are first used, and the order of the lists within `begin` is no part of the protocol.
  writer.begin("fight", { ...viewAt(0), warnings: [], rubble: [], decorations: [] });
  writer.write(viewAt(0));
  yield `full state: ${hex(encoder.encodeAll())}`;
  encoder.discardChanges();
  for (let step = 1; step <= 4; step++) {
    writer.write(viewAt(step));
    protocol.publishEvents(state, [{ kind: "blast", tile: step, damage: 20_000 * step }]);
    protocol.publishChecksum(state);
    const timeAndAck = [0x8f, 50 * step, 0, 0, 0, step, 0, 0, 0];
    yield `patch ${step}: ${hex(shortPatches.shorten(Uint8Array.from([...timeAndAck, ...encoder.encode()])))}`;
    encoder.discardChanges();
  }
}

/** Reads each code with some numbers after it, and packs the event that comes out, if the room sends its kind. */
function* eventForms({ protocol, state }: WireCode): Generator<string> {
  const numbers = Array.from({ length: 21 }, (_, index) => 20 + index);
  for (let code = 0; code < 256; code++) {
    const [event] = protocol.unpackEvents(String.fromCharCode(code, ...numbers));
    state.events = "";
    if (event) protocol.publishEvents(state, [event]);
    const packed = [...state.events].map((letter) => letter.charCodeAt(0));
    if (packed.length > 0) yield `event: ${packed.join(" ")} ${JSON.stringify(event)}`;
  }
}
