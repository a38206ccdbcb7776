/** Colours for MIPS source. This only has to look right: the assembler decides what is right. */
import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { registerNumber } from '@millipedes/isa';

interface LineState {
  hasMnemonic: boolean;
}

function token(stream: StringStream, state: LineState): string | null {
  if (stream.sol()) state.hasMnemonic = false;
  if (stream.match(/^#.*/)) return 'comment';
  if (stream.match(/^("(\\.|[^"\\])*"?|'\\?.')/)) return 'string';
  if (stream.match(/^-?\d[\w.]*/)) return 'number';
  if (stream.match(/^[\p{L}\d_$.]+\s*:/u)) return 'labelName';
  if (!stream.match(/^[\p{L}\d_$.%]+/u)) {
    stream.next();
    return null;
  }
  const word = stream.current();
  const isFirst = !state.hasMnemonic;
  state.hasMnemonic = true;
  if (word.startsWith('.')) return 'meta';
  if (isFirst) return 'keyword';
  return word.startsWith('%') || registerNumber(word) !== undefined ? 'variableName' : null;
}

const KINDS = [
  'comment',
  'string',
  'number',
  'labelName',
  'meta',
  'keyword',
  'variableName',
] as const;

export const mipsHighlighting = [
  StreamLanguage.define<LineState>({ token, startState: () => ({ hasMnemonic: false }) }),
  syntaxHighlighting(
    HighlightStyle.define(KINDS.map((kind) => ({ tag: tags[kind], class: `token-${kind}` }))),
  ),
];
