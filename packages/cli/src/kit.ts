/** The course's kit, which lies among the files of the shipped game. */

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
