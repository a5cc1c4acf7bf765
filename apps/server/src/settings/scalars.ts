import { quote } from "./problems.ts";
import { allowed, fold, nearestName, type Shape } from "./shape.ts";

export type Reading = { value: unknown } | { mistake: string };

/** Converts text to the type that its setting takes, so it makes no difference whether a value was quoted. */
export function readScalar(text: string, shape: Shape): Reading {
  switch (shape.type) {
    case "integer":
    case "number":
      return readNumber(text.trim(), shape);
    case "boolean":
      if (/^(true|yes|on|y|1)$/i.test(text.trim())) return { value: true };
      if (/^(false|no|off|n|0)$/i.test(text.trim())) return { value: false };
      return refuse(text, shape);
    case "string":
      return shape.enum ? readChoice(text, shape, shape.enum) : { value: text };
    case "array":
      return readList(text, shape.items as Shape) ?? refuse(text, shape);
    case "object":
      // The text is not repeated, since it may be "password:sesame".
      return { mistake: `Give ${allowed(shape)}. Write each as "key: value", with a space after the colon.` };
  }
}

function readNumber(text: string, shape: Shape): Reading {
  // 1,000 and 1.000 mean one in some countries and a thousand in others.
  if (/\d,\d/.test(text) || (shape.type === "integer" && /^[1-9]\d{0,2}(\.\d{3})+$/.test(text))) {
    return { mistake: `${quote(text)} is ambiguous. Write a point for decimals, and no thousands separator.` };
  }
  const plain = text.replace(/(?<=\d)_(?=\d)/g, "").replace("\u2212", "-");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? { value: Number(plain) } : refuse(text, shape);
}

function readChoice(text: string, shape: Shape, choices: string[]): Reading {
  const value = choices.find((choice) => fold(choice) === fold(text));
  if (value !== undefined) return { value };
  const near = nearestName(text, choices);
  return { mistake: `${refuse(text, shape).mistake}${near ? ` Did you mean ${near}?` : ""}` };
}

/** `a, b` stands for `[a, b]`, which is also how a variable gives a list. */
function readList(text: string, items: Shape): Reading | undefined {
  if (items.type === "object") return undefined;
  const entries = text.split(",").filter((entry) => entry.trim() !== "");
  const readings = entries.map((entry) => readScalar(entry.trim(), items));
  return (
    readings.find((reading) => "mistake" in reading) ?? {
      value: readings.map((reading) => (reading as { value: unknown }).value),
    }
  );
}

function refuse(text: string, shape: Shape): { mistake: string } {
  const found = text.trim() === "" ? "The value is missing" : `${shape.secret ? "This" : quote(text)} is not allowed`;
  return { mistake: `${found}. Give ${allowed(shape)}.` };
}
