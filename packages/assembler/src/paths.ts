/** Paths as text with `/` between their parts, which is how `.include` and its callers see them. */

export function folderOf(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? '.' : path.slice(0, slash) || '/';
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
