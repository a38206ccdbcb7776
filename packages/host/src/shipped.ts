/** The games and rubrics that come with the package, found by their names. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PLAIN_NAME = /^[a-z][a-z-]*$/;

/** A file of the package, wherever it is installed. */
export function packagePath(...names: string[]): string {
  let root = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(root, 'asm/millipedes')) && dirname(root) !== root) root = dirname(root);
  return join(root, ...names);
}

function shippedGames(): Map<string, string> {
  const folders = ['asm', 'examples'].flatMap((parent) =>
    readdirSync(packagePath(parent)).map((name): [string, string] => [
      name,
      packagePath(parent, name),
    ]),
  );
  return new Map(folders.filter(([, folder]) => existsSync(join(folder, 'main.asm'))));
}

/** The path itself, unless nothing is there and it is the name of a game such as `millipedes`. */
export function orShippedGame(path: string): string {
  if (!PLAIN_NAME.test(path) || existsSync(path)) return path;
  return shippedGames().get(path) ?? path;
}

/** The same for a rubric. A folder of that name, such as the game's own, is not in the way. */
export function orShippedRubric(path: string): string {
  const shipped = packagePath('examples/rubrics', `${path}.yaml`);
  const isOwnFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return PLAIN_NAME.test(path) && !isOwnFile && existsSync(shipped) ? shipped : path;
}
