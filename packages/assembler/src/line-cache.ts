/** Text to statements, with each distinct line lexed and parsed only once. */
import type { Dialect, InstructionSet } from '@millipedes/isa';
import type { Lexer } from 'chevrotain';
import { type DirectiveName, directiveNamed } from './directive-names.ts';
import { createWordCutter, LineLexer } from './lexer.ts';
import { overflowsWord } from './literals.ts';
import { LineParser, type ParsedLine } from './parser.ts';
import { createVocabulary, type Token, type Vocabulary } from './tokens.ts';

/** What a line's text says, wherever it stands. */
export interface Statement extends ParsedLine {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly directive?: DirectiveName;
  /** Whether it holds an invalid token. */
  readonly invalid: boolean;
  /** Whether it holds a decimal that does not fit in 32 bits. */
  readonly overflows: boolean;
}

export type ParseLine = (text: string) => Statement;

/** The tokens after the head. */
export function argumentsOf({ tokens, label }: Statement): readonly Token[] {
  return tokens.slice(label ? 3 : 1);
}

interface Grammar {
  readonly vocabulary: Vocabulary;
  readonly cutter: Lexer;
  readonly parser: LineParser;
}

/** Built on first use, to keep start-up short. No line has an effect on the next. */
let grammar: Grammar | undefined;

function createGrammar(): Grammar {
  const vocabulary = createVocabulary();
  return { vocabulary, cutter: createWordCutter(), parser: new LineParser(vocabulary) };
}

/** Longer lines are tables of data, which seldom recur. */
const LONGEST_CACHED_LINE = 256;
/** Far more than a handwritten program has. */
const MOST_CACHED_LINES = 20_000;

export class LineCache {
  private readonly parsers = new Map<Dialect, ParseLine>();

  parserFor(dialect: Dialect, instructions: InstructionSet): ParseLine {
    const parse = this.parsers.get(dialect) ?? cachingParser(dialect, instructions.mnemonics());
    this.parsers.set(dialect, parse);
    return parse;
  }
}

function cachingParser(dialect: Dialect, mnemonics: ReadonlySet<string>): ParseLine {
  grammar ??= createGrammar();
  const { vocabulary, cutter, parser } = grammar;
  const lexer = new LineLexer(cutter, vocabulary, dialect, mnemonics);
  const statements = new Map<string, Statement>();

  const parse: ParseLine = (text) => {
    const tokens = lexer.tokenize(text);
    const { label, head, operands } = parser.parse(tokens);
    const directive = head?.kind === 'directive' ? directiveNamed(head.image, dialect) : undefined;
    const invalid = tokens.some(({ kind }) => kind === 'invalid');
    const overflows = tokens.some(({ image }) => overflowsWord(image));
    // A copy has no spare capacity, which would otherwise be most of a short statement's size.
    return { text, tokens: tokens.slice(), label, head, operands, directive, invalid, overflows };
  };

  const blank = parse('');
  return (text) => {
    if (/^[ \t]*(?:#|$)/.test(text)) return blank;
    if (text.length > LONGEST_CACHED_LINE) return parse(text);
    let statement = statements.get(text);
    if (!statement) {
      statement = parse(text);
      if (statements.size < MOST_CACHED_LINES) statements.set(text, statement);
    }
    return statement;
  };
}
