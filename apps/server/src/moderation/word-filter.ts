import { ENDS_IN_NAME, ENGLISH_EXCEPTIONS, ENGLISH_PROFANITY } from "./english-words.ts";
import { type FoldedText, fold, STRETCHED } from "./folded-text.ts";

export interface FilterSettings {
  filterProfanity: boolean;
  blockedWords: readonly string[];
  allowedWords: readonly string[];
}

/** A listed word or phrase, ready to be looked for. */
interface Term {
  source: string;
  /** Compiled when a text first needs it: a thousand at once would hold up a tick. */
  pattern?: RegExp;
  /** The outline of each part between wildcards. */
  outlines: string[];
  letters: string;
  ignoresAccents: boolean;
  /** Whether a wildcard lets the word begin earlier, or end later. */
  isOpenBefore: boolean;
  isOpenAfter: boolean;
}

/** A range of a text's folded letters. */
type Span = [start: number, end: number];

/** In a shorter word, an accent too often makes another word: "cocô" and "coco", "piç" and "pic". */
const MIN_LETTERS_TO_IGNORE_ACCENTS = 5;
/** "c u" is ordinary talk. */
const MIN_LETTERS_TO_SPELL_OUT = 3;
/** Each group is a Latin letter, and the digits, signs and Cyrillic or Greek letters that are typed for it or it for them. */
const LOOK_ALIKES = "aаα4@ bв cс eеε3 hн iIіι1 kкκ l1 mм oоο0 pрρ sѕ5$ tтτ7 xхχ yу".split(" ");
const GROUP_OF = new Map(LOOK_ALIKES.flatMap((group) => [...group].map((each) => [each, group])));
const UMLAUTS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue" };
const SEPARATOR = "[\\s_.\\-]";
/** Several asterisks in a row are no wildcard. */
const WILDCARD = /(?<!\*)\*(?!\*)/;

function anyOf(characters: string): string {
  return `[${characters.replace(/[\\\][^-]/g, "\\$&")}]`;
}

/** Keeps only what no way of writing a word changes. A text can hold a word only if its outline holds the word's. */
function outlineOf(unaccented: string): string {
  return Array.from(unaccented, (each) => GROUP_OF.get(each)?.[0] ?? each)
    .join("")
    .replace(/[aeiouıäöül]|\P{L}/gu, "")
    .replace(/(.)\1+/gu, "$1");
}

/** The characters that are this same letter. An `ı` is typed as `i` where other accents are left out. */
function formsOf(letter: string, ignoresAccents: boolean): string {
  return { i: "iI", I: "iIı", ı: ignoresAccents ? "ıIi" : "ıI" }[letter] ?? letter;
}

/** Matches a word as it is, stretched, or with look-alikes. A doubled letter makes another word: "pene" and "penne". */
function disguised(word: string, ignoresAccents: boolean): string {
  return word.replace(/(\S)\1*|\s+/gu, (run, letter: string | undefined, index: number) => {
    if (!letter) return `${SEPARATOR}{0,3}`;
    const forms = formsOf(letter, ignoresAccents);
    const alike = /\p{L}/u.test(letter) ? (GROUP_OF.get(letter) ?? "") : "";
    const isInner = index > 0 && index + run.length < word.length;
    const signs = isInner && "aeiIou".includes(letter) ? (forms.includes("i") ? "*!" : "*") : "";
    const once = [anyOf(forms + alike + signs), UMLAUTS[letter]].filter(Boolean).join("|");
    return `(?:${anyOf(forms)}{${STRETCHED},${2 * STRETCHED}}|(?:${once}){${[...run].length}})`;
  });
}

/** An allowed word is taken as it is spelt, or it would let through the blocked word that it resembles. */
function termOf(listed: string, isBlocked: boolean): Term | undefined {
  const { letters, unaccented } = fold(listed.trim());
  const count = letters.match(/\p{L}/gu)?.length ?? 0;
  const ignoresAccents = isBlocked && count >= MIN_LETTERS_TO_IGNORE_ACCENTS;
  const parts = (ignoresAccents ? unaccented : letters).split(WILDCARD);
  const written = parts.filter(Boolean);
  if (written.length === 0) return undefined;
  const spelt = (word: string): string[] =>
    [...word].map((each) => (each === " " ? SEPARATOR : anyOf(formsOf(each, ignoresAccents))));
  const sourceOf = (word: string): string => (isBlocked ? disguised(word, ignoresAccents) : spelt(word).join(""));
  // Japanese stretches a word with "ー".
  const sources = [`${written.map(sourceOf).join("[\\p{L}\\p{M}*]{0,12}")}ー*`];
  if (isBlocked && written.length === 1 && count >= MIN_LETTERS_TO_SPELL_OUT) {
    sources.push(`(?<!\\p{L})${spelt(written[0]).join(SEPARATOR)}(?!\\p{L})`);
  }
  return {
    source: sources.join("|"),
    outlines: unaccented.split(WILDCARD).map(outlineOf),
    letters: written.join(""),
    ignoresAccents,
    isOpenBefore: parts[0] === "",
    isOpenAfter: parts.at(-1) === "",
  };
}

/** Look-alikes alone make a number, such as 455 or 45s, or a word of another alphabet. */
function isOnlyAlike(found: string, { letters }: Term): boolean {
  if (found === letters) return false;
  const own = letters.toLowerCase().replaceAll("ı", "i");
  return /^\d+\p{L}?$/u.test(found) || ![...found.toLowerCase()].some((letter) => own.includes(letter));
}

function spansOf(text: FoldedText, term: Term): Span[] {
  term.pattern ??= new RegExp(term.source, "gu");
  const { pattern, ignoresAccents, isOpenBefore, isOpenAfter } = term;
  const { isEdge } = text;
  const letters = ignoresAccents ? text.unaccented : text.letters;
  const spans: Span[] = [];
  for (let match = pattern.exec(letters); match; match = pattern.exec(letters)) {
    const { 0: found, index } = match;
    const start = isOpenBefore ? isEdge.lastIndexOf(true, index) : index;
    const end = isOpenAfter ? isEdge.indexOf(true, index + found.length) : index + found.length;
    if (isEdge[start] && isEdge[end] && !isOnlyAlike(found, term)) spans.push([start, end]);
    // A match that is no whole word may overlap one that is.
    else pattern.lastIndex = index + [...found][0].length;
  }
  return spans;
}

function isGivenName({ characters, sources }: FoldedText, [, end]: Span): boolean {
  const next = sources[end] ?? characters.length;
  return ENDS_IN_NAME.test(characters.slice(0, next).join("")) && !/\p{L}/u.test(characters[next] ?? "");
}

/** Finds listed words as whole words, in the ways that people ordinarily write them. */
export class WordFilter {
  private readonly blocked: Term[];
  private readonly profanity: Term[];
  private readonly allowed: Term[];

  constructor({ filterProfanity, blockedWords, allowedWords }: FilterSettings) {
    const [profanity, exceptions] = filterProfanity ? [ENGLISH_PROFANITY, ENGLISH_EXCEPTIONS] : [[], []];
    this.blocked = blockedWords.flatMap((word) => termOf(word, true) ?? []);
    this.profanity = profanity.flatMap((word) => termOf(word, true) ?? []);
    this.allowed = [...allowedWords, ...exceptions].flatMap((word) => termOf(word, false) ?? []);
  }

  blocks(text: string): boolean {
    return this.mask(text) !== text;
  }

  /** Puts an asterisk over each character of a blocked word. */
  mask(original: string): string {
    if (this.blocked.length + this.profanity.length === 0) return original;
    const text = fold(original);
    const outline = outlineOf(text.unaccented);
    const find = (terms: Term[]): Span[] =>
      terms.flatMap((term) => (term.outlines.every((part) => outline.includes(part)) ? spansOf(text, term) : []));
    const blocked = [...find(this.blocked), ...find(this.profanity).filter((span) => !isGivenName(text, span))];
    if (blocked.length === 0) return original;
    const allowed = find(this.allowed);
    const { characters, sources } = text;
    for (const [start, end] of blocked) {
      if (allowed.some(([from, to]) => from <= start && end <= to)) continue;
      characters.fill("*", sources[start], Math.max(sources[end - 1] + 1, sources[end] ?? characters.length));
    }
    return characters.join("");
  }
}
