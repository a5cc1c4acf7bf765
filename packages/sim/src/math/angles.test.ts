import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { angleOf, cosOf, sinOf } from "./angles.ts";

test("the simulation's own trigonometry matches the platform's, and turns an angle back into itself", () => {
  for (let angle = 0; angle < 256; angle++) {
    expect(sinOf(angle)).toBeCloseTo(Math.sin((angle * Math.PI) / 128), 13);
    expect(cosOf(angle)).toBeCloseTo(Math.cos((angle * Math.PI) / 128), 13);
    expect(angleOf(3 * cosOf(angle), 3 * sinOf(angle))).toBe(angle);
  }
});

test("the simulation uses no clock, no unseeded chance and no maths that differs between engines", () => {
  const source = new URL("..", import.meta.url);
  const files = readdirSync(source, { recursive: true }).filter(
    (name) => /(?<!\.test)\.ts$/.test(name) && !name.startsWith("testing"),
  );
  const unsafe =
    /Math\.(?!(abs|min|max|floor|ceil|round|sqrt|sign|imul|PI|SQRT2)\b)|Date\.now|Date\(\)|\bperformance\b|[\w)] \*\* /;
  const code = (name) => readFileSync(new URL(name, source), "utf8").replace(/\/\*[\s\S]*?\*\//g, "");
  expect(files.length).toBeGreaterThan(40);
  expect(files.filter((name) => unsafe.test(code(name)))).toEqual([]);
});
