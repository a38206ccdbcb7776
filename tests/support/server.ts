/** Runs `mips play --web` for the length of a test. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { MIPS } from './command.ts';

export async function serve(args: string[], cwd?: string) {
  const child = spawn(process.execPath, [MIPS, 'play', '--web', ...args], { cwd });
  onTestFinished(() => void child.kill());
  let messages = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    messages += text;
  });
  const ADDRESS = /http:\S+(?=\n)/;
  await vi.waitFor(() => expect(messages).toMatch(ADDRESS), { timeout: 30_000, interval: 20 });
  return {
    url: ADDRESS.exec(messages)[0],
    /** Presses Ctrl-C, and gives the exit code. */
    async stop() {
      child.kill('SIGINT');
      return (await once(child, 'exit'))[0];
    },
  };
}
