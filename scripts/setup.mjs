// Installs the workspace's dependencies with pnpm, unless they already match the lock file.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const wanted = new URL('pnpm-lock.yaml', root);
const installed = new URL('node_modules/.pnpm/lock.yaml', root);

if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(wanted))) {
  const { status } = spawnSync('npx --yes pnpm@10 install --frozen-lockfile --ignore-scripts', {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    // Without a terminal pnpm would stop to ask before it replaces another tool's node_modules.
    env: { ...process.env, CI: 'true' },
  });
  process.exit(status ?? 1);
}
