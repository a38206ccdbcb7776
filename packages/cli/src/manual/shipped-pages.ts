/** Help that is written down already in the package's files: on directives, and on the kit. */
import { readFileSync } from 'node:fs';
import { packagePath } from '@millipedes/host';
import { KIT_FILES, kitLines } from '../kit.ts';

/** Its row in the manual's table. */
export function directiveHelp(name: string): string | undefined {
  if (!name.startsWith('.')) return undefined;
  const page = readFileSync(packagePath('docs/language.md'), 'utf8');
  const rows = page.split(/\r?\n/).map((line) => line.split(/\s*\|\s*/).slice(1));
  const row = rows.find(([forms = '']) => forms.split(/[` ]/).includes(name));
  return row && `${row[0].replaceAll('`', '')}\n    ${row[1]}\n`;
}

/** The pseudo-code above it. */
export function kitFunctionHelp(name: string): string | undefined {
  for (const file of KIT_FILES) {
    const lines = kitLines(file);
    const label = lines.indexOf(`${name}:`);
    if (label < 0) continue;
    const above = lines.findLastIndex((line, index) => index < label && !line.startsWith('#'));
    const header = lines.slice(above + 1, label).map((line) => line.slice(2));
    if (header.length > 0) return `${header.join('\n')}\n\nIt is in the kit's ${file}.\n`;
  }
  return undefined;
}
