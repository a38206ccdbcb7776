// Builds dist/: the command `mips.js` and what it loads.
//
// The command is one CommonJS bundle, since Node can start that from saved bytecode. What it imports
// dynamically is in the bundle too, but is not set up until then. `import.meta.url` lies in dist/.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { renameSync } from 'node:fs';
import { buildLibrary } from './build-library.mjs';
import { buildPage } from './build-page.mjs';
import { bundle, inDist, root, writeToDist } from './bundle.mjs';
import { lazyBuiltins } from './lazy-builtins.mjs';

const COMMAND = {
  plugins: [lazyBuiltins],
  minifyWhitespace: true,
  minifySyntax: true,
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: '(function (require, __filename) { "use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;',
  },
  footer: { js: '})' },
};

/** Text of one byte a character is far quicker to load. esbuild leaves regular expressions alone. */
function inAscii(code) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

async function buildCommand() {
  const command = inAscii(await bundle('packages/cli/src/main.ts', COMMAND));
  writeToDist('package.json', '{ "type": "commonjs" }\n');
  writeToDist('command.js', `// ${createHash('sha256').update(command).digest('hex')}\n${command}`);
  writeToDist('mips.js', await bundle('packages/cli/src/launch.ts'));
  writeToDist('grade-worker.js', await bundle('packages/grader/src/batch/worker.ts'));
}

/** The bytecode holds the functions that have run, so it is saved after a short game. */
function saveBytecode() {
  const draft = inDist(`command.bytecode.${process.pid}.tmp`);
  const game = ['run', 'asm/millipedes', '--frames', '60', '--keys', '2-4:b'];
  try {
    const env = { ...process.env, MIPS_SAVE_BYTECODE: draft };
    execFileSync(process.execPath, [inDist('mips.js'), ...game], { cwd: root, env, stdio: 'pipe' });
  } catch (error) {
    console.error(`The built command could not run the game:\n${error.stderr}`);
    process.exitCode = 1;
  }
  renameSync(draft, inDist('command.bytecode'));
}

await Promise.all([buildCommand(), buildPage()]);
saveBytecode();
await buildLibrary();
