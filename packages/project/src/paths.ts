/** Paths as the pure packages see them: text with `/` between its parts. */

export function folderOf(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? '.' : path.slice(0, slash) || '/';
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function isAbsolute(path: string): boolean {
  return /^([a-z]:)?[/\\]/i.test(path);
}

/** Turns backslashes round and removes `.` and whatever `..` cancels. */
export function normalisePath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return (/^[/\\]/.test(path) ? '/' : '') + parts.join('/') || '.';
}

/** `path` as seen from `folder`. */
export function joinPath(folder: string, path: string): string {
  return normalisePath(isAbsolute(path) ? path : `${folder}/${path}`);
}

/** Plain `<` compares UTF-16 units, which puts emoji before some letters. */
export function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

export function isAssemblyName(path: string): boolean {
  return /\.(asm|s|mips)$/i.test(path);
}

/** What archivers, editors and package managers leave beside a student's files. */
export function isClutter(name: string): boolean {
  return /^(\.|~\$|__MACOSX$|node_modules$)/.test(name);
}
