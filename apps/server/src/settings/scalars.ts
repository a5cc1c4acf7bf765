import { quote } from "./problems.ts";
import { allowed, fold, nearestName, type Shape } from "./shape.ts";

export type Reading = { value: unknown } | { mistake: string };

/** Reads text as the kind of value that its setting takes, so quoting a number or not quoting `007` changes nothing. */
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
      return refuse(text, shape);
  }
}

export const DECIMAL_COMMA = "has a decimal comma. Write a point instead";

function readNumber(text: string, shape: Shape): Reading {
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(text)) {
    return {
      mistake: `${quote(text)} has a decimal comma or a thousands separator. Write ${text.replace(",", ".")} or ${text.replaceAll(",", "")}.`,
    };
  }
  if (/^[+-]?\d*,\d+$/.test(text)) return { mistake: `${quote(text)} ${DECIMAL_COMMA}: ${text.replace(",", ".")}` };
  if (shape.type === "integer" && /^[1-9]\d{0,2}(\.\d{3})+$/.test(text)) {
    return {
      mistake: `${quote(text)} has a decimal point or a thousands separator. Write ${Number.parseInt(text, 10)} or ${text.replaceAll(".", "")}.`,
    };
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
  const found = text.trim() === "" ? "The value is missing" : `${quote(text)} is not allowed`;
  return { mistake: `${found}. Give ${allowed(shape)}.` };
}
