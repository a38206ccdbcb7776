/**
 * The grammar of one line. Commas are blanks, so it is the grammar that groups tokens into
 * operands. It accepts every line: what is wrong with one is better said by the stage that knows
 * what the line was meant to be.
 *
 *     line    = [name ':'] [mnemonic {operand} | any {any}]
 *     operand = name ['+' integer] [base] | integer [base] | base | any
 *     base    = '(' register ')'
 */
import { EmbeddedActionsParser, type TokenType } from 'chevrotain';
import type { Token, TokenKind, Vocabulary } from './tokens.ts';

export interface Operand {
  /** In the notation of `Form.shapes`, such as `label+number(register)`. */
  readonly shape: string;
  readonly first: Token;
  readonly last: Token;
}

export interface ParsedLine {
  readonly label?: Token;
  /** The mnemonic, directive, macro name or first datum. */
  readonly head?: Token;
  /** Empty unless the head is a mnemonic. */
  readonly operands: readonly Operand[];
}

const NO_OPERANDS: readonly Operand[] = [];

export class LineParser extends EmbeddedActionsParser {
  constructor(private readonly types: Vocabulary) {
    super(Object.values(types), { skipValidations: true, maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  parse(tokens: Token[]): ParsedLine {
    this.input = tokens;
    return this.line();
  }

  private readonly line = this.RULE('line', (): ParsedLine => {
    const label = this.OPTION(this.label);
    const head = this.OPTION2(() => this.CONSUME(this.types.any) as Token);
    const operands: Operand[] = [];
    this.MANY({
      GATE: () => head?.kind === 'mnemonic',
      DEF: () => operands.push(this.SUBRULE(this.operand)),
    });
    this.MANY2(() => this.CONSUME2(this.types.any));
    return { label, head, operands: operands.length > 0 ? operands.slice() : NO_OPERANDS };
  });

  private readonly operand = this.RULE('operand', (): Operand => {
    const first = this.LA(1) as Token;
    const shape = this.OR(this.operandShapes);
    return { shape, first, last: this.LA(0) as Token };
  });

  // The parts below are made once, where Chevrotain would otherwise make them for every line.

  private readonly label = {
    GATE: () => this.kindAhead(2) === ':',
    DEF: (): Token => {
      const name = this.CONSUME(this.types.name) as Token;
      this.CONSUME(this.types[':']);
      return name;
    },
  };

  private readonly offset = {
    GATE: () => this.kindAhead(2) === 'integer',
    DEF: () => this.sequence('+number', this.types['+'], this.types.integer),
  };

  private readonly base = {
    GATE: () => this.kindAhead(2) === 'register' && this.kindAhead(3) === ')',
    DEF: () => this.sequence('(register)', this.types['('], this.types.register, this.types[')']),
  };

  private readonly operandShapes = [
    {
      ALT: (): string => {
        this.CONSUME(this.types.name);
        return `label${this.OPTION(this.offset) ?? ''}${this.OPTION2(this.base) ?? ''}`;
      },
    },
    {
      ALT: (): string => {
        this.CONSUME(this.types.integer);
        return this.OPTION3(this.base) ? 'number(register)' : 'number';
      },
    },
    { GATE: this.base.GATE, ALT: this.base.DEF },
    { ALT: (): string => (this.CONSUME(this.types.any) as Token).kind },
  ];

  private sequence(shape: string, ...types: TokenType[]): string {
    for (const type of types) this.consume(1, type);
    return shape;
  }

  private kindAhead(distance: number): TokenKind | undefined {
    return (this.LA(distance) as Token).kind;
  }
}
