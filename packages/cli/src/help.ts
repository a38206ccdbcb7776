/** The examples at the foot of a command's help. */

export function examples(...commandLines: string[]): string {
  const heading = commandLines.length > 1 ? 'Examples' : 'Example';
  return `\n${heading}:\n${commandLines.map((line) => `  ${line}`).join('\n')}`;
}
