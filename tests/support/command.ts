/** Runs the built command, as a user would. */
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const MIPS = fileURLToPath(new URL('../../dist/mips.js', import.meta.url));

export function mips(args: string[], options: SpawnSyncOptions = {}) {
  const how = { timeout: 60_000, ...options, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MIPS, ...args], how);
  return { status, stdout, stderr };
}
