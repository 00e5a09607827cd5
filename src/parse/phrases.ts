/** A vocabulary whose entries may be several words long, such as "heal wounds". */
import { isIn, isJoined, LINE_BREAK, type Read, setOf, type Token, tokenise } from './tokens.ts';

interface Branch<Meaning> {
  meaning?: Meaning;
  next: Map<string, Branch<Meaning>>;
}

/** What may stand for the space in a phrase, as in "Heal-Wounds". */
const JOINERS = setOf('- / _');

export class Phrases<Meaning> {
  readonly #root: Branch<Meaning> = { next: new Map() };
  /** Each phrase as it was given, for suggesting one. */
  readonly spellings: string[] = [];

  constructor(entries: Iterable<readonly [string, Meaning]> = []) {
    for (const [phrase, meaning] of entries) this.add([phrase], meaning);
  }

  /** A phrase that is added again takes the later meaning. */
  add(phrases: Iterable<string>, meaning: Meaning): this {
    for (const phrase of phrases) {
      let branch = this.#root;
      for (const { text } of tokenise(phrase)) branch = branch.next.getOrInsert(text, { next: new Map() });
      branch.meaning = meaning;
      this.spellings.push(phrase);
    }
    return this;
  }

  /** The longest phrase that starts at `tokens[start]`. If it may be `wrapped`, it can run on into the next line. */
  at(tokens: readonly Token[], start: number, wrapped = false): Read<Meaning> | undefined {
    let longest: Read<Meaning> | undefined;
    let branch = this.#root.next.get(tokens[start]?.text ?? '');
    for (let end = start + 1; branch; end++) {
      if (branch.meaning !== undefined) longest = { value: branch.meaning, end };
      const token = tokens[end];
      if (!token) break;
      const isSpace = (isIn(JOINERS, token) && isJoined(token)) || (wrapped && token.text === LINE_BREAK);
      if (isSpace && !branch.next.has(token.text)) end++;
      branch = branch.next.get(tokens[end]?.text ?? '');
    }
    return longest;
  }

  /** The meaning of the tokens, if they are one phrase and nothing else. */
  whole(tokens: readonly Token[]): Meaning | undefined {
    const found = this.at(tokens, 0);
    return found?.end === tokens.length ? found.value : undefined;
  }
}

/** The phrases of a list that is split by commas. */
export const phraseList = (phrases: string): string[] => phrases.trim().split(/,\s+/);

/** Keeps the vocabulary that `build` makes for each rule set or calendar, as building takes longer than reading. */
export function builtOnce<Source extends object, Built>(build: (source: Source) => Built): (source: Source) => Built {
  const known = new WeakMap<Source, Built>();
  return (source) => known.getOrInsertComputed(source, build);
}
