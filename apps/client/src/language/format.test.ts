import { expect, test } from "vitest";
import { formatterFor } from "./format.ts";

const say = (language, message, values) => formatterFor(language).parts(message, values).join("");

test("plurals and numbers follow the language", () => {
  const bombs = "{count, plural, =0 {нет бомб} one {# бомба} few {# бомбы} other {# бомб}}";
  expect([0, 1, 3, 11, 21].map((count) => say("ru", bombs, { count }))).toEqual([
    "нет бомб",
    "1 бомба",
    "3 бомбы",
    "11 бомб",
    "21 бомба",
  ]);
  expect(say("de", "{damage}", { damage: 12345.5 })).toBe("12.345,5");
  expect(say("en", "{place, selectordinal, one {#st} two {#nd} other {#th}}", { place: 22 })).toBe("22nd");
});

test("a value stays as it is, even an element or a name that looks like a hole", () => {
  const key = { type: "kbd" };
  const values = { key, name: "{key} <b>", b: (inside) => ({ inside }) };
  expect(formatterFor("en").parts("{name}'s <b>{key}</b>", values)).toEqual(["{key} <b>", "'s ", { inside: [key] }]);
});
