// `npm start`: plays MIlliPedeS on a terminal. Without one, it plays a scripted game into out/.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const FRAMES = 1200;
const SWEEP_FRAMES = 120;

const PICTURES = [
  ['--gif', 'millipedes.gif', 'the game, animated'],
  ['--sheet', 'sheet.png', '24 of its frames'],
  ['--screenshot', 'last-frame.png', 'how it ended'],
];

function mips(command, ...flags) {
  const game = join(root, 'asm', 'millipedes');
  const words = [join(root, 'dist', 'mips.js'), command, game, ...flags, ...process.argv.slice(2)];
  return spawnSync(process.execPath, words, { stdio: 'inherit' }).status ?? 1;
}

/** After a second of the title, it holds fire and sweeps from side to side. */
function scriptedKeys() {
  const sweeps = Array.from({ length: FRAMES / SWEEP_FRAMES }, (_, sweep) => {
    const first = 90 + sweep * SWEEP_FRAMES;
    return `${first}-${first + 40}:${sweep % 2 ? 'right' : 'left'}`;
  });
  return ['60-62:b', '70-:b', ...sweeps].join(' ');
}

function playScripted() {
  const files = PICTURES.flatMap(([flag, name]) => [flag, join(root, 'out', name)]);
  const status = mips(
    'run',
    '--frames',
    `${FRAMES}`,
    '--keys',
    scriptedKeys(),
    '--scale',
    '4',
    ...files,
  );
  if (status !== 0) return status;
  console.log('There is no terminal to play in, so MIlliPedeS has played a scripted game:');
  for (const [, name, what] of PICTURES) console.log(`  ${join(root, 'out', name)}: ${what}`);
  console.log('Run `npm start` in a terminal to play it yourself: the arrows move, and B fires.');
  return status;
}

function playLive() {
  console.log('MIlliPedeS: the arrows move, and B fires.');
  return mips('play');
}

const hasTerminal = isatty(0) && isatty(1) && process.env.TERM !== 'dumb';
process.exitCode = hasTerminal ? playLive() : playScripted();
