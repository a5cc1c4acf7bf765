import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FAILURES, failureOfCloseCode } from "./failures.ts";
import { parseRaidId } from "./joining.ts";
import { serverBase } from "./link/api.ts";
import { normaliseChat, normaliseName } from "./text.ts";

test.for(["Ana", "李小龍", "محمد", "می\u200cخواهم", "क्षत्रिय", "👨‍👩‍👧‍👦 🇧🇷", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "❤️", "<b>&'\""])(
  "the name %s is kept",
  (name) => {
    expect(normaliseName(name)).toBe(name);
  },
);

test.for([
  ["\ufeff  Ana \r\n\t Lee\u00a0", "Ana Lee"],
  ["Zoe\u0308", "Zoë"],
  ["\u202eevil\u0000\ud800", "evil"],
  ["\u200b\u3164\u2800\u200d", ""],
  [`x${"\u0316".repeat(50)}`, `x${"\u0316".repeat(4)}`],
  ["🇧🇷".repeat(30), "🇧🇷".repeat(20)],
])("the name %j becomes %j", ([raw, shown]) => {
  expect(normaliseName(raw)).toBe(shown);
});

test("any text comes out bounded, well formed and on one line", () => {
  return fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 2000, size: "max" }), (raw) => {
      expect(normaliseName(raw).length).toBeLessThanOrEqual(80);
      expect(normaliseChat(raw).length).toBeLessThanOrEqual(800);
      expect(normaliseChat(raw)).not.toMatch(/[\p{Cc}\p{Cs}\u2028\u2029]/u);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("an invite code is read as people type it", () => {
  expect([" ab0o–1il9 ", "ＡＢ００１１１９", "AB00111", "AB00111U"].map(parseRaidId)).toEqual([
    "AB001119",
    "AB001119",
    undefined,
    undefined,
  ]);
});

test.for([
  ["localhost:2567", "http://localhost:2567/"],
  ["WSS://game.example/games/raid", "https://game.example/games/raid/"],
  ["http://[::1]:80/raid/index.html?a=1#/join/X", "http://[::1]/raid/"],
])("the address %s has its paths under %s", ([address, base]) => {
  expect(serverBase(address).href).toBe(base);
});

test("each failure has a close code of its own", () => {
  for (const [reason, { closeCode }] of Object.entries(FAILURES)) expect(failureOfCloseCode(closeCode)).toBe(reason);
});
