/** A text with the differences taken out that do not make another word, and where its words begin and end. */

export interface FoldedText {
  /** In lower case, except that `I` stays: it is the capital of both `i` and Turkish `ı`. */
  letters: string;
  /** The same, and as long, without the accents that people often leave out. */
  unaccented: string;
  /** The original's characters, as a reader counts them. */
  characters: string[];
  /** For each index of `letters`, the index of the character that it came from. */
  sources: number[];
  /** For each index of `letters`, and its length, whether a word may begin or end there. */
  isEdge: boolean[];
}

/** A letter that is stretched beyond this many is folded to this many. */
export const STRETCHED = 3;

/** Invisible characters, and the vowel points and filler stroke that Hebrew and Arabic may or may not write. */
const OPTIONAL = /\p{Default_Ignorable_Code_Point}|(?=\p{M})[\u0591-\u05c7\u064b-\u065f]|\u0640/gu;
/** Letters with two spellings. The last two restore the Thai and Lao vowel that NFKC splits, and the dictionaries need. */
const SAME_LETTERS: [string, string][] = [
  ["ß", "ss"],
  ["ς", "σ"],
  ["ё", "е"],
  ["i\u0307", "i"],
  ["\u0e4d\u0e32", "\u0e33"],
  ["\u0ecd\u0eb2", "\u0eb3"],
];
/** Digits and signs between letters, as in "cl4ss", do not part a word. */
const WORD_OR_NUMBER = /[\p{L}\p{M}]+(?:[\d@$]+[\p{L}\p{M}]+)*|\d+/gu;
const KATAKANA_TO_HIRAGANA = -0x60;

const graphemes = new Intl.Segmenter("en");
const words = new Intl.Segmenter("en", { granularity: "word" });

function withoutMarks(letter: string): string {
  return letter.normalize("NFD")[0];
}

function foldCharacter(character: string): string {
  const plain = character.normalize("NFKC").replace(OPTIONAL, "");
  if (plain === "I") return plain;
  const lower = SAME_LETTERS.reduce((text, [from, to]) => text.replaceAll(from, to), plain.toLowerCase());
  // Greek drops its accents in capitals.
  return lower.replace(/[\u0390-\u03ce\u1f00-\u1fff]/g, withoutMarks);
}

export function fold(text: string): FoldedText {
  const characters = Array.from(graphemes.segment(text), ({ segment }) => segment);
  const sources: number[] = [];
  const humps: number[] = [];
  let letters = "";
  characters.forEach((character, index) => {
    const folded = foldCharacter(character);
    if (/\p{L}/u.test(folded) && letters.endsWith(folded.repeat(STRETCHED))) return;
    // A name such as "BigBoss" is two words.
    if (/^\p{Ll}\p{M}*\p{Lu}\p{M}*\p{Ll}/u.test(characters.slice(index - 1, index + 2).join(""))) {
      humps.push(letters.length);
    }
    letters += folded;
    while (sources.length < letters.length) sources.push(index);
  });

  const isEdge = new Array<boolean>(letters.length + 1).fill(true);
  for (const { 0: word, index } of letters.matchAll(WORD_OR_NUMBER)) {
    isEdge.fill(false, index + 1, index + word.length);
    // Chinese, Japanese and Thai put no spaces between words, so a dictionary finds them.
    if (!/[@$]/.test(word)) for (const part of words.segment(word)) isEdge[index + part.index] = true;
  }
  for (const index of humps) isEdge[index] = true;

  letters = letters.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
  // Ñ, å and the umlauts are letters of their own.
  const unaccented = letters.replace(/(?![ñåäöü])[\u00e0-\u024f\u1e00-\u1eff]/g, withoutMarks);
  return { letters, unaccented, characters, sources, isEdge };
}
