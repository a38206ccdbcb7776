/** What is drawn over the source: the current line, its callers, and problems in place. */
import type { Range, Text } from '@codemirror/state';
import { Decoration, type DecorationSet, WidgetType } from '@codemirror/view';
import type { Line } from '@millipedes/debugger';
import { type Diagnostic, type Span, useSite } from '@millipedes/isa';
import { render } from 'preact';
import type { PointView } from '../protocol.ts';
import { Prose } from './widgets.tsx';

export interface Marks {
  readonly current: Line | undefined;
  readonly callers: readonly Line[];
  /** The write that a trace found, and the calls that led to it. */
  readonly traced: readonly Line[];
  readonly points: readonly PointView[];
  readonly underlined: readonly Diagnostic[];
  /** These are spelt out below their lines. */
  readonly explained: readonly Diagnostic[];
}

class Explanation extends WidgetType {
  constructor(private readonly diagnostic: Diagnostic) {
    super();
  }

  toDOM(): HTMLElement {
    const { severity, message, notes = [], help } = this.diagnostic;
    const holder = document.createElement('div');
    // CodeMirror measures the holder, which must therefore contain the margins.
    holder.style.display = 'flow-root';
    render(
      <div class={`explanation ${severity}`}>
        <strong>
          <Prose text={message} />
        </strong>
        {notes.map(({ message: note, span }) => (
          <p>
            <Prose text={span ? `${span.file}:${span.line}: ${note}` : note} />
          </p>
        ))}
        {help && (
          <p class="help">
            <Prose text={help} />
          </p>
        )}
      </div>,
      holder,
    );
    return holder;
  }
}

/** Inside a macro, both the statement and the use of the macro. */
function spansOf({ origin }: Diagnostic): Span[] {
  return origin ? [...new Set([origin, useSite(origin)])] : [];
}

export function decorationsFor(doc: Text, file: string | undefined, marks: Marks): DecorationSet {
  const isHere = (line: Line): boolean => line.file === file && line.line <= doc.lines;
  const lines = (places: readonly Line[], name: string): Range<Decoration>[] =>
    places
      .filter(isHere)
      .map(({ line }) => Decoration.line({ class: name }).range(doc.line(line).from));

  const underline = (diagnostic: Diagnostic): Range<Decoration>[] =>
    spansOf(diagnostic)
      .filter(isHere)
      .flatMap(({ line, column, length }) => {
        const { from, to } = doc.line(line);
        const [start, end] = [from + column - 1, Math.min(from + column - 1 + length, to)];
        const attributes = {
          class: `underlined ${diagnostic.severity}`,
          title: diagnostic.message,
        };
        return start < end ? Decoration.mark({ attributes }).range(start, end) : [];
      });

  const explain = (diagnostic: Diagnostic): Range<Decoration>[] => {
    const below = Decoration.widget({ widget: new Explanation(diagnostic), block: true, side: 1 });
    return spansOf(diagnostic)
      .filter(isHere)
      .map(({ line }) => below.range(doc.line(line).to));
  };

  const ranges = [
    ...lines(marks.current ? [marks.current] : [], 'current-line'),
    ...lines(marks.callers, 'calling-line'),
    ...lines(marks.traced, 'traced-line'),
    ...marks.underlined.flatMap(underline),
    ...marks.explained.flatMap(explain),
  ];
  return Decoration.set(ranges, true);
}
