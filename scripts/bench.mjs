// Bundles bench/ as the command is bundled, so that it measures the same code, and runs it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bundle, root } from './bundle.mjs';

const script = join(root, 'node_modules/.cache/bench.cjs');
mkdirSync(dirname(script), { recursive: true });
writeFileSync(script, await bundle('bench/main.ts'));
process.chdir(root);
createRequire(import.meta.url)(script);
