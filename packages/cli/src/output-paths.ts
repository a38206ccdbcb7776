/** Checks the files that flags name before a run, so that none of its work is lost after it. */
import { resolve } from 'node:path';
import { checkOutputFile } from '@millipedes/host';
import { isAssemblyName } from '@millipedes/project';
import { CommandError } from './exit.ts';

/** `paths` has the value of each flag, if it was given. */
export function checkOutputPaths(paths: Readonly<Record<string, string | undefined>>): void {
  const flagOf = new Map<string, string>();
  for (const [flag, path] of Object.entries(paths)) {
    if (path === undefined) continue;
    // As in `--gif main.asm util.asm`, where the flag's own value was forgotten.
    if (isAssemblyName(path)) {
      throw new CommandError(`${flag} would write over ${path}, which is named as a source file`);
    }
    const other = flagOf.get(resolve(path));
    if (other) throw new CommandError(`${other} and ${flag} would both write ${path}`);
    flagOf.set(resolve(path), flag);
    checkOutputFile(path);
  }
}
