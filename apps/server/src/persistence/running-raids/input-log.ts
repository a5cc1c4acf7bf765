/**
 * A raid's inputs since its last checkpoint, as bytes. Writing is the only part of storage on a tick's path.
 *
 * An input is a tag, holding the seat and one flag for each group of fields that follows. Move, aim and lag are left
 * out when they repeat the seat's last input, and the rest when they are blank.
 */
import {
  blankInput,
  type FighterInput,
  MAX_FIGHTERS,
  NO_TILE,
  type RaidCommand,
  type StepInputs,
} from "@matchblade/sim";

const SEAT = 3;
const MOVE = 4;
const AIM = 8;
const LAG = 16;
const BUTTONS = 32;
const TILES = 64;
const END_OF_TICK = 128;
const COMMAND = 129;

const MAX_INPUT_BYTES = 15;
const FIRST_CAPACITY = 1024;
const GROWTH = 1.25;

/** A seat's previous input. Fields that repeat it are left out of the log. */
interface LastInput {
  moveX: number;
  moveZ: number;
  aim: number;
  /**
   * How many ticks behind the player's view was, in 16 bits. It rarely changes, so it is cheaper to log than the tick.
   */
  lag: number;
}

function blankLastInputs(): LastInput[] {
  return Array.from({ length: MAX_FIGHTERS }, () => ({ moveX: 0, moveZ: 0, aim: 0, lag: 0 }));
}

export class InputLog {
  private bytes = new Uint8Array(FIRST_CAPACITY);
  private lastInputs = blankLastInputs();
  length = 0;
  ticks = 0;

  record({ commands, fighters }: StepInputs): void {
    for (let index = 0; index < commands.length; index++) this.recordCommand(commands[index]);
    for (let seat = 0; seat < fighters.length; seat++) {
      const inputs = fighters[seat];
      if (inputs) for (let index = 0; index < inputs.length; index++) this.recordInput(seat, inputs[index]);
    }
    this.reserve(1);
    this.bytes[this.length++] = END_OF_TICK;
    this.ticks++;
  }

  copyFrom(offset: number): Uint8Array {
    return this.bytes.slice(offset, this.length);
  }

  /** Empties the log and frees its buffer, so that one long segment does not hold memory for the rest of the raid. */
  clear(): void {
    this.bytes = new Uint8Array(FIRST_CAPACITY);
    this.lastInputs = blankLastInputs();
    this.length = 0;
    this.ticks = 0;
  }

  private reserve(bytes: number): void {
    if (this.length + bytes <= this.bytes.length) return;
    const larger = new Uint8Array(Math.ceil((this.length + bytes) * GROWTH));
    larger.set(this.bytes);
    this.bytes = larger;
  }

  private putWord(word: number): void {
    this.bytes[this.length++] = word;
    this.bytes[this.length++] = word >> 8;
  }

  private recordCommand(command: RaidCommand): void {
    const text = Buffer.from(JSON.stringify(command));
    this.reserve(3 + text.length);
    this.bytes[this.length++] = COMMAND;
    this.putWord(text.length);
    this.bytes.set(text, this.length);
    this.length += text.length;
  }

  private recordInput(seat: number, input: FighterInput): void {
    this.reserve(MAX_INPUT_BYTES);
    const { bytes } = this;
    const last = this.lastInputs[seat];
    const tagOffset = this.length++;
    let tag = seat;
    if (input.moveX !== last.moveX || input.moveZ !== last.moveZ) {
      tag |= MOVE;
      bytes[this.length++] = last.moveX = input.moveX;
      bytes[this.length++] = last.moveZ = input.moveZ;
    }
    if (input.aim !== last.aim) {
      tag |= AIM;
      bytes[this.length++] = last.aim = input.aim;
    }
    const lag = (this.ticks - input.seenTick) & 0xffff;
    if (lag !== last.lag) {
      tag |= LAG;
      last.lag = lag;
      this.putWord(lag);
    }
    if (input.buttons !== 0) {
      tag |= BUTTONS;
      bytes[this.length++] = input.buttons;
    }
    const { lobTile, swapFrom, swapTo, swapFromGem, swapToGem } = input;
    if (lobTile !== NO_TILE || swapFrom !== NO_TILE || swapTo !== NO_TILE || swapFromGem !== 0 || swapToGem !== 0) {
      tag |= TILES;
      this.putWord(lobTile);
      this.putWord(swapFrom);
      this.putWord(swapTo);
      bytes[this.length++] = swapFromGem;
      bytes[this.length++] = swapToGem;
    }
    bytes[tagOffset] = tag;
  }
}

/** Gives back each tick's inputs. The log must end with a whole tick, as every copy of one does. */
export function* readInputLog(inputLog: Uint8Array): Generator<StepInputs> {
  const bytes = Buffer.from(inputLog.buffer, inputLog.byteOffset, inputLog.length);
  const lastInputs = blankLastInputs();
  let offset = 0;
  const advance = (count: number): number => {
    offset += count;
    return offset - count;
  };

  for (let tick = 0; offset < bytes.length; tick++) {
    const commands: RaidCommand[] = [];
    const fighters = lastInputs.map((): FighterInput[] => []);
    for (let tag = bytes.readUInt8(advance(1)); tag !== END_OF_TICK; tag = bytes.readUInt8(advance(1))) {
      if (tag === COMMAND) {
        const length = bytes.readUInt16LE(advance(2));
        commands.push(JSON.parse(bytes.toString("utf8", advance(length), offset)));
        continue;
      }
      const last = lastInputs[tag & SEAT];
      const input = blankInput();
      if (tag & MOVE) {
        last.moveX = bytes.readInt8(advance(1));
        last.moveZ = bytes.readInt8(advance(1));
      }
      if (tag & AIM) last.aim = bytes.readUInt8(advance(1));
      if (tag & LAG) last.lag = bytes.readUInt16LE(advance(2));
      if (tag & BUTTONS) input.buttons = bytes.readUInt8(advance(1));
      if (tag & TILES) {
        input.lobTile = bytes.readInt16LE(advance(2));
        input.swapFrom = bytes.readInt16LE(advance(2));
        input.swapTo = bytes.readInt16LE(advance(2));
        input.swapFromGem = bytes.readUInt8(advance(1));
        input.swapToGem = bytes.readUInt8(advance(1));
      }
      input.moveX = last.moveX;
      input.moveZ = last.moveZ;
      input.aim = last.aim;
      input.seenTick = (tick - last.lag) & 0xffff;
      fighters[tag & SEAT].push(input);
    }
    yield { commands, fighters };
  }
}
