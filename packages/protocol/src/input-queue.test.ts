import { Button, blankInput, type FighterInput } from "@matchblade/sim";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InputQueue, MAX_QUEUED_INPUTS } from "./input-queue.ts";

/** `seenTick` carries each input's number. */
function queueOf(changes: Partial<FighterInput>[]) {
  const queue = new InputQueue();
  for (const [index, change] of changes.entries()) queue.push({ ...blankInput(), ...change, seenTick: index + 1 });
  return queue;
}

function tick(queue: InputQueue, allowance = 1) {
  queue.trim(allowance);
  return queue.take(allowance).map((input) => ({ ...input }));
}

function drain(queue: InputQueue) {
  const played = [];
  while (queue.length > 0) {
    played.push(...tick(queue));
    expect(queue.acked).toBe(played.at(-1)!.seenTick);
  }
  return played;
}

test("a little jitter loses nothing", () => {
  expect(drain(queueOf([{}, {}, {}])).map(({ seenTick }) => seenTick)).toEqual([1, 2, 3]);
});

test("a backlog that stands for half a second is cut", () => {
  const queue = queueOf([{}]);
  const waiting = Array.from({ length: 12 }, () => {
    queue.push(blankInput());
    tick(queue);
    return queue.length;
  });
  expect(waiting).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]);
});

test("a long backlog shrinks to its presses and its newest input", () => {
  const changes = Array.from(
    { length: 25 },
    (_, index) => ({ 4: { swapFrom: 3 }, 9: { buttons: Button.Jump } })[index] ?? {},
  );
  expect(drain(queueOf(changes)).map(({ seenTick }) => seenTick)).toEqual([5, 10, 25]);
});

test.each([1, 4, 8, 16, 32, 64, 128])("two presses in a row of button %i stay two", (buttons) => {
  const played = drain(queueOf([{}, { buttons }, { buttons }, {}, {}, {}, {}]));
  expect(played.map((input) => input.buttons)).toEqual([buttons, buttons, 0]);
});

test("no backlog loses a swap, a press of any button, a lob's target or a throw", () => {
  const change = fc.oneof(
    fc.constantFrom<Partial<FighterInput>>({}, {}, { swapFrom: 1 }, { buttons: Button.Charge }),
    fc.record({ buttons: fc.integer({ min: 0, max: 255 }), lobTile: fc.nat(2) }),
  );
  const acts = (inputs: Partial<FighterInput>[]) => {
    let wasCharging = false;
    return inputs.flatMap(({ swapFrom = -1, buttons = 0, lobTile }) => {
      const isCharging = (buttons & Button.Charge) !== 0;
      const charge = isCharging === wasCharging ? [] : [isCharging ? "charge" : "throw"];
      wasCharging = isCharging;
      const presses = buttons & ~Button.Charge;
      return [...charge, ...(presses ? [`${presses} at ${lobTile}`] : []), ...(swapFrom >= 0 ? ["swap"] : [])];
    });
  };
  return fc.assert(
    fc.property(fc.array(change, { maxLength: MAX_QUEUED_INPUTS, size: "max" }), (changes) => {
      expect(acts(drain(queueOf(changes)))).toEqual(acts(changes));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a flood is bounded, and a refused input keeps its number", () => {
  const queue = queueOf(new Array(500).fill({ swapFrom: 1 }));
  expect(queue.length).toBe(MAX_QUEUED_INPUTS);
  queue.skip();
  expect(queue.discard()).toBe(true);
  expect([queue.acked, queue.length, queue.discard()]).toEqual([501, 0, false]);
});
