/** The list of breakpoints and watchpoints, with their conditions. */
import type { VNode } from 'preact';
import { Field, IconButton, LineLink, type Panel } from './widgets.tsx';

export function Points({ store }: Panel): VNode {
  const points = store.state.view?.points ?? [];
  if (points.length === 0) return <p class="empty">Click a line number to stop there.</p>;
  return (
    <ul class="rows">
      {points.map(({ id, enabled, subject, condition }) => (
        <li key={id}>
          <input
            type="checkbox"
            aria-label="Enabled"
            checked={enabled}
            onChange={() => store.send({ kind: 'changePoint', id, enabled: !enabled })}
          />
          <span class="subject">
            {typeof subject === 'string' ? (
              <>
                <code>{subject}</code> changes
              </>
            ) : (
              <LineLink store={store} line={subject} />
            )}
          </span>
          <Field
            label="Condition"
            placeholder="Only if, say, $a0 > 63 (press Enter)"
            value={condition}
            onEnter={(text) => store.send({ kind: 'changePoint', id, condition: text })}
          />
          <IconButton
            icon="close"
            label="Remove"
            onClick={() => store.send({ kind: 'removePoint', id })}
          />
        </li>
      ))}
    </ul>
  );
}
