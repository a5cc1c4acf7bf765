/**
 * Every word that a player sees passes through here. The English text is a message's id. A page keeps one language for
 * its whole life, so these functions also work at the top level of a module.
 */
import { messageKey } from "@matchblade/protocol";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import type { ComponentChildren, VNode } from "preact";
import { catalogue } from "./catalogue.ts";
import { formatterFor } from "./format.ts";

/** The page's language, as a tag for `Intl`. It has the browser's region, so that es-MX and es write numbers differently. */
export const LANGUAGE =
  (globalThis.document &&
    navigator.languages.find((tag) => tag.split("-")[0] === catalogue.language.split("-")[0] && isTag(tag))) ||
  catalogue.language;

/** Some browsers list tags, such as en-US@posix, that their own `Intl` refuses. */
function isTag(tag: string): boolean {
  return /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag);
}

const formatter = formatterFor(LANGUAGE);
const messages = new Map(Object.entries(catalogue.messages));

/** Takes in the translations of a host's own names. */
export function addTranslations(lines: Record<string, string> = {}): void {
  for (const [english, text] of Object.entries(lines)) messages.set(messageKey(english), text);
}

/** Translates text that arrives as data, such as a boss's name. Text that the catalogue lacks is left as it is. */
export function translated(english: string): string {
  return messages.get(messageKey(english)) ?? english;
}

/** Translates an ICU message that arrives as data, such as one of the server's sentences. */
export function fill(message: string, values: Record<string, string | number> = {}): string {
  return formatter.parts(translated(message), values).join("");
}

/** Translates an ICU message. It must be written out in the call, for the template is made from the source. */
export const t = fill;

type RichValue = string | number | VNode | ((inside: ComponentChildren) => ComponentChildren);

/** Like `t`, for a message whose `{holes}` take elements, or which has `<tags>`. */
export function rich(message: string, values: Record<string, RichValue>): ComponentChildren {
  return formatter.parts(translated(message), values) as ComponentChildren;
}

/** A copy of the rules, or of other JSON about content, with every name and line translated. */
export function translatedData<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), function (key, value) {
    const isText = typeof value === "string" && ["name", "blurb", "advice", "description"].includes(key);
    if (!isText || !messages.has(messageKey(value))) return value;
    // Only a relic's blurb has holes.
    return "amount" in this
      ? fill(value, { amount: this.amount, rest: this.restTicks / TICKS_PER_SECOND })
      : translated(value);
  });
}

export const numberText = formatter.number;

export function dateText(at: number | string, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return new Date(at).toLocaleString(LANGUAGE, options);
}
