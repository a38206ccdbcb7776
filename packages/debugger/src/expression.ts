/**
 * Expressions in C's syntax, over registers, labels and memory: `$t0 + 1`, `score > 100`,
 * `board[$s0]`, `&board`, `*($sp + 4)`, `*(char*)$a0`. They are compiled once, for one CPU.
 */
import type { Cpu, Width } from '@millipedes/cpu';
import { isFloatRegister, Register, registerNumber } from '@millipedes/isa';
import type { Location } from './locations.ts';
import { DebugError } from './motion.ts';
import { BINARY_OPERATORS, UNARY_OPERATORS } from './operators.ts';
import type { SourceMap } from './source-map.ts';
import { BYTES_OF, readValue, type ValueType, type Variable, variableAt } from './variables.ts';

export interface Expression {
  readonly type: ValueType;
  value(): number;
  /** Where the value is kept, if it is kept anywhere. */
  location?(): Location;
  /** Set for a data label on its own. */
  readonly variable?: Variable;
}

/** A data label is its contents, as in C, except where an address is wanted. */
export type LabelMeaning = 'contents' | 'address';

const MAX_EXPRESSION_LENGTH = 1000;
const TOKEN =
  /\(\s*(?:char|byte|short|half|int|word|float|double)\s*\*\s*\)|'\\?.'|\d+\.\d+|[\p{L}\d_$.]+|<<|>>|[<>=!]=|&&|\|\||\S/gu;
const C_TYPES: Readonly<Record<string, ValueType>> = { char: 'byte', short: 'half', int: 'word' };
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', 0: '\0' };

const isReal = ({ type }: Expression): boolean => type === 'float' || type === 'double';
const computed = (value: () => number, type: ValueType = 'word'): Expression => ({ type, value });

export function compile(
  text: string,
  cpu: Cpu,
  map: SourceMap,
  labels: LabelMeaning = 'contents',
): Expression {
  if (text.length > MAX_EXPRESSION_LENGTH) {
    throw new DebugError(`an expression may have at most ${MAX_EXPRESSION_LENGTH} characters`);
  }
  return new Parser(text.match(TOKEN) ?? [], cpu, map).whole(labels);
}

class Parser {
  constructor(
    private readonly tokens: string[],
    private readonly cpu: Cpu,
    private readonly map: SourceMap,
  ) {}

  whole(labels: LabelMeaning): Expression {
    const expression = this.binary(0, labels);
    const [extra] = this.tokens;
    if (extra === undefined) return expression;
    throw new DebugError(`did not expect \`${extra}\`${extra === '=' ? '; `==` compares' : ''}`);
  }

  private binary(above: number, labels: LabelMeaning): Expression {
    let result = this.unary(labels);
    for (;;) {
      const operator = BINARY_OPERATORS.get(this.tokens[0]);
      if (!operator || operator.precedence <= above) return result;
      this.tokens.shift();
      const [left, right] = [result, this.binary(operator.precedence, labels)];
      const { integer, real } = operator;
      result =
        real && (isReal(left) || isReal(right))
          ? computed(() => real(left.value(), right.value()), 'double')
          : computed(() => integer(left.value(), right.value) | 0);
    }
  }

  private unary(labels: LabelMeaning): Expression {
    if (this.take('*')) return this.dereference();
    if (this.take('&')) return addressOf(this.unary('contents'));
    const operate = UNARY_OPERATORS.get(this.tokens[0]);
    if (!operate) return this.primary(labels);
    const keepsReal = this.tokens.shift() === '-';
    const operand = this.unary(labels);
    if (keepsReal && isReal(operand)) return computed(() => -operand.value(), operand.type);
    return computed(() => operate(operand.value()) | 0);
  }

  private dereference(): Expression {
    const cast = /^\(\s*(\w+)/.exec(this.tokens[0] ?? '')?.[1];
    if (cast) this.tokens.shift();
    const type = cast ? (C_TYPES[cast] ?? (cast as ValueType)) : 'word';
    return this.inMemory(this.unary('address').value, type);
  }

  private primary(labels: LabelMeaning): Expression {
    const token = this.tokens.shift();
    if (token === undefined) throw new DebugError('the expression lacks a value at its end');
    if (token === '(') return this.closedBy(')', labels);
    const literal = literalOf(token);
    if (literal) return literal;
    if (!/^[\p{L}_$.]/u.test(token)) throw new DebugError(`did not expect \`${token}\``);
    const found = this.label(token, labels) ?? this.register(token);
    if (found) return found;
    throw new DebugError(`there is no ${token[0] === '$' ? 'register' : 'label'} named ${token}`);
  }

  private label(name: string, labels: LabelMeaning): Expression | undefined {
    const label = this.map.labelNamed(name, this.cpu.pc);
    if (!label) return undefined;
    const address = computed(() => label.address | 0);
    if (label.segment === 'text') return address;
    const variable = variableAt(this.map.program, label);
    const { type } = variable;
    if (this.take('[')) {
      const index = this.closedBy(']', 'contents');
      return this.inMemory(() => label.address + BYTES_OF[type] * index.value(), type);
    }
    return labels === 'address' ? address : { ...this.inMemory(address.value, type), variable };
  }

  private register(name: string): Expression | undefined {
    const { cpu } = this;
    if (/^\$?pc$/.test(name)) {
      return { ...computed(() => cpu.pc | 0), location: () => ({ kind: 'pc' }) };
    }
    const register = registerNumber(name);
    if (register === undefined) return undefined;
    const location = (): Location => ({ kind: 'register', register });
    if (!isFloatRegister(register)) return { ...computed(() => cpu.registers[register]), location };
    return { ...computed(() => cpu.singles[register - Register.f0], 'float'), location };
  }

  private inMemory(address: () => number, type: ValueType): Expression {
    // A double is known by its low word.
    const bytes = Math.min(BYTES_OF[type], 4) as Width;
    return {
      type,
      value: () => readValue(this.cpu, address(), type),
      location: () => ({ kind: 'memory', address: address() >>> 0, bytes }),
    };
  }

  private closedBy(closer: string, labels: LabelMeaning): Expression {
    const inner = this.binary(0, labels);
    if (!this.take(closer)) throw new DebugError(`the expression lacks a \`${closer}\``);
    return inner;
  }

  private take(token: string): boolean {
    return this.tokens[0] === token && this.tokens.shift() !== undefined;
  }
}

function literalOf(token: string): Expression | undefined {
  if (/^'.+'$/.test(token)) {
    const character = token.length > 3 ? (ESCAPES[token[2]] ?? token[2]) : token[1];
    return computed(() => character.charCodeAt(0));
  }
  if (!/^\d/.test(token)) return undefined;
  const number = Number(token);
  if (token.includes('.') && !Number.isNaN(number)) return computed(() => number, 'double');
  if (number < 2 ** 32) return computed(() => number | 0);
  throw new DebugError(`${token} is not a number of 32 bits`);
}

function addressOf(operand: Expression): Expression {
  return computed(() => {
    const location = operand.location?.();
    if (location?.kind === 'register') throw new DebugError('a register has no address');
    return location?.kind === 'memory' ? location.address | 0 : operand.value();
  });
}
