// Installs the workspace's dependencies with pnpm, unless they already match the lock file.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const INSTALL = 'npx --yes pnpm@10 install --frozen-lockfile --ignore-scripts --prod=false';

const root = new URL('..', import.meta.url);
const wanted = new URL('pnpm-lock.yaml', root);
const installed = new URL('node_modules/.pnpm/lock.yaml', root);

if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(wanted))) {
  // These describe the npm command that called us, and must not steer this install.
  const isOuterSetting = ([name]) => /^npm_config_(global|location|omit|dry_run|json)$/i.test(name);
  const env = Object.fromEntries(
    Object.entries(process.env).filter((each) => !isOuterSetting(each)),
  );
  const { status } = spawnSync(INSTALL, {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    // Without a terminal pnpm would stop to ask before it replaces another tool's node_modules.
    env: { ...env, CI: 'true' },
  });
  if (status !== 0) process.exit(status ?? 1);
}
