/** The assembler's errors and warnings, and the convention findings that the run has met. */
import { useSite } from '@millipedes/isa';
import type { VNode } from 'preact';
import type { Problem } from '../protocol.ts';
import type { State } from './store.ts';
import { type Panel, Prose } from './widgets.tsx';

export function problemsOf({ parcel, view }: State): Problem[] {
  const assembled = (parcel?.diagnostics ?? []).map((diagnostic) => ({ diagnostic }));
  return [...(view?.problems ?? []), ...assembled];
}

export function Problems({ store }: Panel): VNode {
  const { view } = store.state;
  const problems = problemsOf(store.state);
  const stops = view?.stopsAtFindings ?? false;
  return (
    <ul class="rows">
      {problems.map((problem) => (
        <ProblemRow store={store} {...problem} />
      ))}
      {problems.length === 0 && <li class="faint">The run has broken no calling convention.</li>}
      {view && (
        <li>
          <label>
            <input
              type="checkbox"
              checked={stops}
              onChange={() => store.send({ kind: 'stopAtFindings', stops: !stops })}
            />
            Stop where a calling convention is broken
          </label>
        </li>
      )}
    </ul>
  );
}

function ProblemRow({ store, diagnostic, step }: Panel & Problem): VNode {
  const { severity, message, origin } = diagnostic;
  const site = origin && useSite(origin);
  const open = (): void => {
    store.update({ opened: diagnostic });
    store.show(site);
  };
  return (
    <li>
      <button type="button" class={`problem ${severity}`} onClick={open}>
        <span class="faint">{site && `${site.file}:${site.line} `}</span>
        <Prose text={message} />
      </button>
      {step !== undefined && (
        <button type="button" onClick={() => store.send({ kind: 'seek', unit: 'step', to: step })}>
          Go there
        </button>
      )}
    </li>
  );
}
