/** Reads a versioned YAML file against a schema, and names the line of each mistake. */
import { nearest } from '@millipedes/assembler';
import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { GradingError } from './grading-error.ts';

type Path = readonly PropertyKey[];

export interface Mistake {
  readonly path: Path;
  readonly message: string;
}

const MAX_MISTAKES_SHOWN = 20;
/** A shorter key is one slip away from too many others. */
const SHORTEST_MISSPELLING = 3;
const QUOTE_ADVICE = 'put text that holds a colon in quotes, and line up the keys of one item';

export class YamlDocument {
  private readonly lines = new LineCounter();
  private readonly document;

  constructor(
    private readonly name: string,
    text: string,
  ) {
    // Word processors and web pages put in no-break spaces, which YAML takes for text.
    const plain = text
      .replace(/\r\n?/g, '\n')
      .replace(/^[ \u00a0]+|(?<=^\s*(-|(-\s)?[\w-]+:))\u00a0/gm, (gap) => ' '.repeat(gap.length));
    this.document = parseDocument(plain, {
      lineCounter: this.lines,
      prettyErrors: false,
      stringKeys: true,
      merge: true,
    });
    const [error] = this.document.errors;
    if (!error) return;
    const advice = error.code === 'BLOCK_AS_IMPLICIT_KEY' ? `; ${QUOTE_ADVICE}` : '';
    throw new GradingError(`${this.placeOf(error.pos[0])}: ${error.message}${advice}`);
  }

  read<Schema extends z.ZodType>(schema: Schema, version: number): z.output<Schema> {
    const data = this.data();
    const found = (data as { version?: unknown } | null)?.version;
    if (found !== version) {
      const problem =
        found === undefined ? 'has no version' : `says \`version: ${JSON.stringify(found)}\``;
      const message = `this file ${problem}; this release reads files that say \`version: ${version}\``;
      this.refuse([{ path: ['version'], message }]);
    }
    const result = schema.safeParse(data, { reportInput: true, error: unknownKeyMessages });
    return result.success ? result.data : this.refuse(result.error.issues.flatMap(mistakesOf));
  }

  refuse(mistakes: readonly Mistake[]): never {
    const lines = mistakes
      .map(({ path, message }) => ({ offset: this.offsetOf(path), message }))
      .sort((one, other) => one.offset - other.offset)
      .map(({ offset, message }) => `${this.placeOf(offset)}: ${message}`);
    throw new GradingError(lines.slice(0, MAX_MISTAKES_SHOWN).join('\n'));
  }

  private data(): unknown {
    try {
      return this.document.toJS();
    } catch (error) {
      throw new GradingError(`${this.name}: ${(error as Error).message}`);
    }
  }

  private placeOf(offset: number): string {
    return `${this.name} line ${Math.max(this.lines.linePos(offset).line, 1)}`;
  }

  /** Of the key or element at the path, or else of the nearest thing around it. */
  private offsetOf(path: Path): number {
    if (path.length === 0) return 0;
    const parent = this.document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : this.document.getIn(path, true);
    return (isNode(node) ? node.range?.[0] : undefined) ?? this.offsetOf(path.slice(0, -1));
  }
}

/** A line for each key. Only at this point does an issue know the keys that it should have had. */
function unknownKeyMessages(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  const known = Object.keys((issue.inst as z.ZodObject).shape);
  const messageFor = (key: string): string => {
    const meant = key.length >= SHORTEST_MISSPELLING && nearest(key, known);
    const advice = meant ? `did you mean \`${meant}\`?` : `there are ${known.join(', ')}`;
    return `\`${key.split('\n')[0]}\` is not a setting here; ${advice}`;
  };
  return issue.keys.map(messageFor).join('\n');
}

function mistakesOf(issue: z.core.$ZodIssue): Mistake[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    const messages = issue.message.split('\n');
    return issue.keys.map((key, index) => ({ path: [...path, key], message: messages[index] }));
  }
  if (issue.code === 'invalid_union') {
    // An alternative of the right type says more than that none fits.
    const near = issue.errors.find((issues) => issues.every(isBeyondType));
    if (near)
      return near.flatMap((inner) => mistakesOf({ ...inner, path: [...path, ...inner.path] }));
  }
  const name = path.findLast((key) => typeof key === 'string');
  const isMissing = issue.code.startsWith('invalid_') && issue.input === undefined;
  const problem = isMissing ? ' is missing' : `: ${issue.message.replace(/^Invalid input: /, '')}`;
  return [{ path, message: `\`${name ?? 'the file'}\`${problem}` }];
}

function isBeyondType({ code, path }: z.core.$ZodIssue): boolean {
  return path.length > 0 || (code !== 'invalid_type' && code !== 'invalid_value');
}
