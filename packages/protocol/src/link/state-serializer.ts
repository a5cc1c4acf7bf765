import { ArraySchema, Decoder, type Iterator, Reflection, Schema, schema, type TypeContext } from "@colyseus/schema";
import { SchemaSerializer } from "@colyseus/sdk";
import { childClasses } from "../colyseus-internals.ts";
import { addResult, addSeat, createRoomState, type RoomState } from "../state/room.ts";
import { OLDEST_PROTOCOL_VERSION } from "../versions.ts";

interface DescribedClasses {
  Root: new () => RoomState;
  context: TypeContext;
}

/** More than the protocols that one process meets at a time. */
const MAX_DESCRIPTIONS = 8;

/** By the description's bytes. Hundreds of load bots in a process would be slow with a set of classes each. */
const described = new Map<string, DescribedClasses>();

const NoState = schema({});

/**
 * Decodes a room's state with classes built from the server's own description of it, which comes in the handshake. So
 * a field or a type that this release does not know is decoded, counts in the checksum, and is otherwise ignored.
 */
export class StateSerializer extends SchemaSerializer<RoomState> {
  /** The SDK cleans up its decoder even when a socket closes before the handshake. */
  override decoder = new Decoder(new NoState() as RoomState);

  override handshake(bytes: Uint8Array, it?: Iterator): void {
    const { Root, context } = classesFor(bytes.subarray(it?.offset));
    this.state = new Root();
    this.decoder = new Decoder(this.state, context);
  }
}

function classesFor(description: Uint8Array): DescribedClasses {
  const key = new TextDecoder("latin1").decode(description);
  let classes = described.get(key);
  if (!classes) {
    const { state, context } = Reflection.decode<RoomState>(description);
    // This gives the classes the array of values that `RaidReader` reads.
    for (const type of context.schemas.keys()) Reflection.makeEncodable(type);
    addDefaults(state.constructor as typeof Schema, defaultState());
    classes = { Root: state.constructor as new () => RoomState, context };
    if (described.size === MAX_DESCRIPTIONS) described.clear();
    described.set(key, classes);
  }
  return classes;
}

/** A state with one of everything, in which each field that came after the oldest protocol has its default. */
function defaultState(): RoomState {
  const state = createRoomState(OLDEST_PROTOCOL_VERSION);
  addSeat(state);
  addResult(state);
  return state;
}

/** Makes each lobby field that the server did not describe read as it does in `sample`. */
function addDefaults(type: typeof Schema, sample: Schema): void {
  // Only the fields that a protocol does not send are an instance's own properties.
  for (const [name, value] of Object.entries(sample)) {
    if (!(name in type.prototype)) Reflect.set(type.prototype, name, value);
  }
  for (const [name, child] of childClasses(type)) {
    const value: unknown = Reflect.get(sample, name);
    const childSample: unknown = value instanceof ArraySchema ? value[0] : value;
    if (childSample instanceof Schema) addDefaults(child, childSample);
  }
}
