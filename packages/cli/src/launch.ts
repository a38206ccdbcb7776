#!/usr/bin/env node
/**
 * What `dist/mips.js` is: it runs the bundled command with the bytecode that the build saved, which
 * spares each start the parsing and compiling. A Node that cannot use that bytecode ignores it.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** The lean bundle has only these in full, and its short names would make a trace useless. */
const LEAN_COMMANDS = ['run', 'mars', 'asm'];
const name = LEAN_COMMANDS.includes(process.argv[2]) && !process.env.MIPS_TRACE ? 'lean' : 'whole';

const bundle = join(__dirname, `${name}.js`);
const source = readFileSync(bundle, 'latin1');
/** V8 compares only the lengths of sources, so both files open with the bundle's hash. */
const stamp = Buffer.from(source.slice(0, source.indexOf('\n')));

function savedBytecode(): Buffer | undefined {
  try {
    const saved = readFileSync(join(__dirname, `${name}.bytecode`));
    return stamp.equals(saved.subarray(0, stamp.length)) ? saved.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

const script = new Script(source, { filename: bundle, cachedData: savedBytecode() });
const saveAs = process.env.MIPS_SAVE_BYTECODE;
if (saveAs) {
  process.on('exit', () =>
    writeFileSync(saveAs, Buffer.concat([stamp, script.createCachedData()])),
  );
}
script.runInThisContext()(require, bundle);
