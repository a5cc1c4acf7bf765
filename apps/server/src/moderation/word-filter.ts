import {
  assignIncrementingIds,
  asteriskCensorStrategy,
  createSimpleTransformer,
  englishDataset,
  englishRecommendedBlacklistMatcherTransformers,
  type MatchPayload,
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
  TextCensor,
} from "obscenity";

export interface FilterSettings {
  filterProfanity: boolean;
  blockedWords: readonly string[];
  allowedWords: readonly string[];
}

/** Lower-cases a character of any script, and drops invisible ones such as joiners. */
const plainLetters = createSimpleTransformer((code) => {
  const character = String.fromCodePoint(code);
  return /\p{Default_Ignorable_Code_Point}/u.test(character) ? undefined : character.toLowerCase().codePointAt(0);
});

/** The transformers for the host's words. They keep doubled letters, so that blocking "butt" does not block "but". */
const HOST_TRANSFORMERS = [plainLetters, resolveConfusablesTransformer(), plainLetters, resolveLeetSpeakTransformer()];

const censor = new TextCensor().setStrategy(asteriskCensorStrategy());

/** Transforms a listed word as texts are transformed, since the matcher compares the two. */
function transformAll(words: readonly string[], transformers: (typeof plainLetters)[]): string[] {
  const transform = (character: string): number[] =>
    transformers.reduce(
      (codes, each) => codes.flatMap((code) => each.transform(code) ?? []),
      [character.codePointAt(0) as number],
    );
  return words.map((word) => String.fromCodePoint(...[...word.trim().normalize()].flatMap(transform))).filter(Boolean);
}

/** Finds words anywhere in a text, in any letter case, and through look-alike letters and digits. */
export class WordFilter {
  private readonly matchers: RegExpMatcher[] = [];

  constructor({ filterProfanity, blockedWords, allowedWords }: FilterSettings) {
    const allowed = transformAll(allowedWords, [plainLetters]);
    if (filterProfanity) {
      const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
      this.matchers.push(
        new RegExpMatcher({
          blacklistedTerms,
          whitelistedTerms: [...whitelistedTerms, ...allowed],
          blacklistMatcherTransformers: [plainLetters, ...englishRecommendedBlacklistMatcherTransformers],
          whitelistMatcherTransformers: [plainLetters],
        }),
      );
    }
    const patterns = transformAll(blockedWords, HOST_TRANSFORMERS).map((word) =>
      parseRawPattern(word.replace(/[[\]?|\\]/g, "\\$&")),
    );
    if (patterns.length === 0) return;
    this.matchers.push(
      new RegExpMatcher({
        blacklistedTerms: assignIncrementingIds(patterns),
        whitelistedTerms: allowed,
        blacklistMatcherTransformers: HOST_TRANSFORMERS,
        whitelistMatcherTransformers: [plainLetters],
      }),
    );
  }

  blocks(text: string): boolean {
    return this.matchers.some((matcher) => matcher.hasMatch(text));
  }

  /** Puts asterisks over each blocked word. */
  mask(text: string): string {
    const matches: MatchPayload[] = this.matchers.flatMap((matcher) => matcher.getAllMatches(text));
    return censor.applyTo(text, matches);
  }
}
