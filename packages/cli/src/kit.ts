/** The course's kit, which lies among the files of the shipped game. */
import { readFileSync } from 'node:fs';
import { packagePath } from '@millipedes/host';

export const KIT_FOLDER = 'asm/millipedes';

export const KIT_FILES = [
  'constants',
  'macros',
  'display',
  'display_text',
  'display_font',
  'keyboard',
  'frame',
].map((name) => `${name}.asm`);

export function kitLines(file: string): string[] {
  return readFileSync(packagePath(KIT_FOLDER, file), 'utf8').split(/\r?\n/);
}
