/** Runs a command on a real pseudo-terminal, which Python provides, and watches it in an emulator. */
import { spawn, spawnSync } from 'node:child_process';
import { expect, onTestFinished, vi } from 'vitest';
import { Emulator } from './emulator.ts';

export const hasPseudoTerminal = spawnSync('python3', ['-c', 'import pty']).status === 0;

const SPAWN = 'import pty, sys; pty.spawn(sys.argv[1:])';
const SIZE = { columns: 64, rows: 33 };
/** Says where the terminal is, and afterwards how the command ended and whether it tidied up. */
const SHELL = `stty cols ${SIZE.columns} rows ${SIZE.rows}; before=$(stty -g); trap : INT
  sh -c 'echo "process $$ on $(tty)"; exec "$@"' sh "$@"
  status=$?; [ "$(stty -g)" = "$before" ] && state=restored; echo "exit $status, $state."`;

export function onTerminal(command: string[], cwd: string) {
  const env = { ...process.env, TERM: 'xterm-256color', COLORTERM: 'truecolor' };
  const child = spawn('python3', ['-c', SPAWN, 'sh', '-c', SHELL, 'sh', ...command], { cwd, env });
  const screen = new Emulator(SIZE);
  let sent = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    sent += text;
    screen.write(text);
  });
  onTestFinished(() => void child.kill());
  const until = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
  const shows = (text: string | RegExp) => until(() => expect(screen.text()).toMatch(text));
  const origin = () => /process (\d+) on (\S+)/.exec(sent);

  return {
    screen,
    until,
    shows,
    sent: () => sent,
    type: (text: string) => child.stdin.write(text),
    signal: (name: NodeJS.Signals) => process.kill(Number(origin()[1]), name),
    resize(columns: number, rows: number) {
      screen.terminal.resize(columns, rows);
      spawnSync('sh', ['-c', `stty cols ${columns} rows ${rows} < ${origin()[2]}`]);
    },
    /** Waits for the end, and checks that the terminal is as it was. Gives the exit code. */
    async ends() {
      await shows(/exit \d+, \w*\./);
      const { buffer, modes } = screen.terminal;
      expect(screen.text()).toContain(', restored.');
      expect(buffer.active.type).toBe('normal');
      expect(modes).toMatchObject({
        mouseTrackingMode: 'none',
        sendFocusMode: false,
        wraparoundMode: true,
      });
      return Number(/exit (\d+),/.exec(screen.text())[1]);
    },
  };
}
