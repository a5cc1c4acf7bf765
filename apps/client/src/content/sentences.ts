import {
  type Failure,
  SENTENCES,
  type Sentence,
  type TextCode,
  type TextValues,
  type Translatable,
} from "@matchblade/protocol";
import { dateText, fill, t } from "../language/text.ts";
import { entryOf } from "./lookup.ts";

/** The text for a sentence from the server. One with no code, or with a code that is unknown, is shown as sent. */
export function sentenceText({ text, textCode = "", values = {} }: Sentence): string {
  const template = entryOf(SENTENCES, textCode);
  if (template === undefined) return text;
  const hasValues = [...template.matchAll(/\{(\w+)\}/g)].every(([, name]) => name in values);
  return hasValues ? fill(template, inLocalTime(values)) : text;
}

/** Converts the end of a ban or a mute from UTC to the player's time zone. */
function inLocalTime(values: TextValues): TextValues {
  if (typeof values.untilMs !== "number") return values;
  const until = dateText(values.untilMs, { dateStyle: "medium", timeStyle: "short" });
  return { ...values, until };
}

export function failureText(code: TextCode): string {
  return fill(SENTENCES[code]);
}

export function errorText(error: Error & Translatable): string {
  return sentenceText({ text: error.message, textCode: error.textCode, values: error.values });
}

export function dropText(reason: Failure): string {
  return reason === "moving"
    ? t("The server has stopped, and your raid is saved. Reconnecting…")
    : t("Connection lost. Reconnecting…");
}
