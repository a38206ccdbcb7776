/** The patterns by which a rubric names files and labels: `*` is any text, and case does not matter. */

export function matchesAny(name: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => new RegExp(`^${asRegExp(pattern)}$`, 'i').test(name));
}

export function asRegExp(pattern: string): string {
  return pattern.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replaceAll('*', '.*');
}
