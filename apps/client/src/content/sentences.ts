import {
  type Failure,
  fillTemplate,
  RaidError,
  SENTENCES,
  type Sentence,
  type TextCode,
  type TextValues,
} from "@matchblade/protocol";
import { entryOf } from "./lookup.ts";

/** The client's words for what the server says. A translation puts its own table here. */
const TEMPLATES: Record<TextCode, string> = SENTENCES;

/** The text for a sentence from the server. One with no code, or with a code that is unknown, is shown as sent. */
export function sentenceText({ text, textCode = "", values = {} }: Sentence): string {
  const template = entryOf(TEMPLATES, textCode);
  if (template === undefined) return text;
  const hasValues = [...template.matchAll(/\{(\w+)\}/g)].every(([, name]) => name in values);
  return hasValues ? fillTemplate(template, inLocalTime(values)) : text;
}

/** Converts the end of a ban or a mute from UTC to the player's time zone. */
function inLocalTime(values: TextValues): TextValues {
  if (typeof values.untilMs !== "number") return values;
  const until = new Date(values.untilMs).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return { ...values, until };
}

export function failureText(code: TextCode): string {
  return TEMPLATES[code];
}

export function errorText(error: Error): string {
  if (!(error instanceof RaidError)) return error.message;
  return sentenceText({ text: error.message, textCode: error.textCode, values: error.values });
}

export function dropText(reason: Failure): string {
  return reason === "moving"
    ? "The server has stopped, and your raid is saved. Reconnecting…"
    : "Connection lost. Reconnecting…";
}
