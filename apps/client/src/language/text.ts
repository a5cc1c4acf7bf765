/**
 * Every word that a player sees passes through here. The English text is a message's id. A page keeps one language for
 * its whole life, so these functions also work at the top level of a module.
 */
import type { ComponentChildren, VNode } from "preact";
import { catalogue } from "./catalogue.ts";
import { formatterFor } from "./format.ts";

/** The page's language, as a tag for `Intl`. */
export const LANGUAGE = catalogue.language;

const formatter = formatterFor(LANGUAGE);
const messages = new Map(Object.entries(catalogue.messages));

/** Translates text that arrives as data, such as a boss's name. Text that the catalogue lacks is left as it is. */
export function translated(english: string): string {
  return messages.get(english) ?? english;
}

/** Translates an ICU message. It must be written out in the call, for the template is made from the source. */
export function t(message: string, values: Record<string, string | number> = {}): string {
  return formatter.parts(translated(message), values).join("");
}

type RichValue = string | number | VNode | ((inside: ComponentChildren) => ComponentChildren);

/** Like `t`, for a message whose `{holes}` take elements, or which has `<tags>`. */
export function rich(message: string, values: Record<string, RichValue>): ComponentChildren {
  return formatter.parts(translated(message), values) as ComponentChildren;
}

export const numberText = formatter.number;

export function dateText(at: number | string, options: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(LANGUAGE, options);
}
