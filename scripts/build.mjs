// Bundles the command into dist/mips.js. What it imports dynamically goes into dist/chunks.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

// CommonJS libraries call require() for Node's own modules, which an ES module lacks.
const PROVIDE_REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

/** A command that is running during a build sees the old file or the new one, never half of one. */
function replaceFile(path, contents) {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents, { mode: 0o755 });
  renameSync(draft, path);
}

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { mips: 'packages/cli/src/main.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  banner: { js: PROVIDE_REQUIRE },
  logLevel: 'warning',
  write: false,
}).catch(() => process.exit(1));

// Chunks go first, so that the entry never names one that is not there yet.
const isEntry = (file) => Number(file.path.endsWith('mips.js'));
for (const file of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b))) {
  replaceFile(file.path, file.contents);
}
