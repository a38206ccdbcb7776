// npm's `prepare` step: builds dist/ before `npm pack`, and when the package is installed from git.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));

/**
 * For `npm install -g` from git, npm first runs a nested install in a temporary clone. That one is
 * global too, so it links the clone where the package is about to be unpacked, and the package
 * would vanish with the clone. An empty folder in place of the link is what npm expects there.
 */
function undoLinkToTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: nested } = process.env;
  if (!prefix || nested || !/[\\/]_cacache[\\/]tmp[\\/]/.test(root)) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/millipedes');
  if (!existsSync(place) || realpathSync(place) !== root) return;
  unlinkSync(place);
  mkdirSync(place);
}

undoLinkToTemporaryClone();
await import('./setup.mjs');
await import('./build.mjs');
