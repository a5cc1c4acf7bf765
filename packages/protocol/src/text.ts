/** The figures and names in a sentence, by the names of its template's holes. */
export type TextValues = Record<string, string | number>;

/** What a client needs to say a sentence in another language. Without a code that it knows, it shows the English. */
export interface Translatable {
  textCode?: string;
  values?: TextValues;
}

export interface Sentence extends Translatable {
  text: string;
}

/** Lengths are in characters as a reader counts them: a flag or a family emoji is one. */
export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 200;

/** The limit on one character. It fits the longest emoji and Indic conjuncts, but not a tower of accents. */
const UNITS_PER_CHARACTER = 16;
const AVERAGE_UNITS_PER_CHARACTER = 4;

/** Controls, direction overrides, lone surrogates and blank fillers. Joiners and tags stay: scripts and flags need them. */
const UNSEEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\u115f\u1160\u2800\u3164\uffa0]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

let segmenter: Intl.Segmenter | undefined;

function normalise(raw: string, maxLength: number): string {
  const cleaned = raw
    .slice(0, maxLength * UNITS_PER_CHARACTER)
    .replace(/[\t-\r\u0085]/g, " ")
    .replace(UNSEEN, "")
    .replace(/\s+/gu, " ")
    .normalize("NFC")
    .replace(/(\p{M}{4})\p{M}+/gu, "$1")
    .trim();
  segmenter ??= new Intl.Segmenter();
  let text = "";
  let length = 0;
  for (const { segment } of segmenter.segment(cleaned)) {
    if (segment.length > UNITS_PER_CHARACTER) continue;
    if (++length > maxLength || text.length + segment.length > maxLength * AVERAGE_UNITS_PER_CHARACTER) break;
    text += segment;
  }
  return VISIBLE.test(text) ? text.trim() : "";
}

/** A name as everyone will see it, or "" if nothing of it would show. It is still text: never use it as markup. */
export function normaliseName(raw: string): string {
  return normalise(raw, MAX_NAME_LENGTH);
}

export function normaliseChat(raw: string): string {
  return normalise(raw, MAX_CHAT_LENGTH);
}
