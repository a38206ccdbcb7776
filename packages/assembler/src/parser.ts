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

/** How a line is built. It depends only on the kinds of its tokens. */
export interface Structure {
  readonly labelled: boolean;
  /** One for each operand of a mnemonic, as in `Form.shapes`: `label+number(register)`. */
  readonly shapes: readonly string[];
}

export class LineParser extends EmbeddedActionsParser {
  constructor(private readonly types: Vocabulary) {
    super(Object.values(types), { skipValidations: true, maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  parse(tokens: Token[]): Structure {
    this.input = tokens;
    return this.line();
  }

  private readonly line = this.RULE('line', (): Structure => {
    const labelled = this.OPTION(this.label) !== undefined;
    const head = this.OPTION2(this.anyToken);
    const shapes: string[] = [];
    this.MANY({
      GATE: () => head?.kind === 'mnemonic',
      DEF: () => shapes.push(this.OR(this.operandShapes)),
    });
    this.MANY2(this.otherToken);
    return { labelled, shapes };
  });

  // The parts below are made once, where Chevrotain would otherwise make them for every line.

  private readonly anyToken = { DEF: () => this.CONSUME(this.types.any) as Token };
  private readonly otherToken = { DEF: () => this.CONSUME2(this.types.any) };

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
        this.CONSUME2(this.types.name);
        return `label${this.OPTION3(this.offset) ?? ''}${this.OPTION4(this.base) ?? ''}`;
      },
    },
    {
      ALT: (): string => {
        this.CONSUME(this.types.integer);
        return this.OPTION5(this.base) ? 'number(register)' : 'number';
      },
    },
    { GATE: this.base.GATE, ALT: this.base.DEF },
    { ALT: (): string => (this.CONSUME3(this.types.any) as Token).kind },
  ];

  private sequence(shape: string, ...types: TokenType[]): string {
    for (const type of types) this.consume(1, type);
    return shape;
  }

  private kindAhead(distance: number): TokenKind | undefined {
    return (this.LA(distance) as Token).kind;
  }
}
