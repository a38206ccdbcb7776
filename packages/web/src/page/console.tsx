/** What the program has printed up to the present moment, and a line to type its input in. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusScreen } from './actions.ts';
import type { Panel } from './widgets.tsx';

export function Console({ store }: Panel): VNode {
  const { view } = store.state;
  const isWanted = view?.mode === 'input';
  const output = useRef<HTMLPreElement>(null);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    output.current?.scrollTo({ top: output.current.scrollHeight });
  }, [view?.output]);
  useLayoutEffect(() => {
    if (isWanted) input.current?.focus();
  }, [isWanted]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const field = event.currentTarget as HTMLInputElement;
    const isEnd = event.ctrlKey && event.key === 'd' && field.value === '';
    if (event.key !== 'Enter' && !isEnd) return;
    event.preventDefault();
    store.send({ kind: 'type', text: isEnd ? undefined : `${field.value}\n` });
    field.value = '';
    if (view?.isGame) focusScreen();
  };
  // A field of one line would turn the line ends into spaces.
  const onPaste = (event: ClipboardEvent): void => {
    const field = event.currentTarget as HTMLInputElement;
    const lines = event.clipboardData?.getData('text').split(/\r\n?|\n/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    const unfinished = lines.pop() ?? '';
    store.send({ kind: 'type', text: `${field.value}${lines.join('\n')}\n` });
    field.value = unfinished;
  };
  return (
    <section class="panel console">
      <h2 class="heading">Console</h2>
      <pre class="scrolls" ref={output} role="log" aria-label="Console output">
        {view?.output}
      </pre>
      <input
        ref={input}
        class={isWanted ? 'wanted' : ''}
        aria-label="Console input"
        placeholder={isWanted ? 'Type a line and press Enter. Ctrl-D ends the input' : 'Input'}
        spellcheck={false}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
    </section>
  );
}
