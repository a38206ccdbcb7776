// Builds dist/: the command `mips.js` and what it loads.
//
// The command is a CommonJS bundle, since Node can start that from saved bytecode. What it imports
// dynamically is in the bundle too, but is not set up until then. `import.meta.url` lies in dist/.
// Even unused code slows the start, so the commands that are often over at once get a lean bundle.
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

/** Leaves out what the commands other than `run` import once they are called. */
const withoutOtherCommands = {
  name: 'without-other-commands',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, kind, importer }) =>
      kind === 'dynamic-import' && /commands.(?!run\.ts)\w+\.ts$/.test(importer)
        ? { path, external: true }
        : undefined,
    );
  },
};

/** Bytecode holds the functions that have run, so each bundle's is saved after a `rehearsal`. */
const BUNDLES = {
  whole: { rehearsal: 'check', options: COMMAND },
  lean: {
    rehearsal: 'run',
    options: { ...COMMAND, minifyIdentifiers: true, plugins: [lazyBuiltins, withoutOtherCommands] },
  },
};

async function buildBundle([name, { options }]) {
  const code = inAscii(await bundle('packages/cli/src/main.ts', options));
  // This line heads the bytecode too, which V8 would copy if it did not start at a multiple of 8.
  const stamp = `// ${createHash('sha256').update(code).digest('hex')}`.slice(0, 64);
  writeToDist(`${name}.js`, `${stamp}\n${code}`);
}

function saveBytecode([name, { rehearsal }]) {
  const draft = inDist(`${name}.bytecode.${process.pid}.tmp`);
  const words = [inDist('mips.js'), rehearsal, 'asm/millipedes', '--frames=60', '--keys=2-4:b'];
  try {
    const env = { ...process.env, MIPS_SAVE_BYTECODE: draft, MIPS_TRACE: '' };
    execFileSync(process.execPath, words, { cwd: root, env, stdio: 'pipe' });
  } catch (error) {
    console.error(`mips ${rehearsal} asm/millipedes failed:\n${error.stdout}${error.stderr}`);
    process.exitCode = 1;
  }
  renameSync(draft, inDist(`${name}.bytecode`));
}

writeToDist('package.json', '{ "type": "commonjs" }\n');
writeToDist('mips.js', await bundle('packages/cli/src/launch.ts'));
writeToDist('grade-worker.js', await bundle('packages/grader/src/batch/worker.ts'));
await Promise.all([...Object.entries(BUNDLES).map(buildBundle), buildPage()]);
Object.entries(BUNDLES).forEach(saveBytecode);
await buildLibrary();
