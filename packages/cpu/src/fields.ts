/** The fields of an instruction word, by their names in the MIPS manuals. */

export const rs = (word: number): number => (word >>> 21) & 31;
export const rt = (word: number): number => (word >>> 16) & 31;
export const rd = (word: number): number => (word >>> 11) & 31;
export const shift = (word: number): number => (word >>> 6) & 31;
export const signed = (word: number): number => (word << 16) >> 16;
export const unsigned = (word: number): number => word & 0xffff;

export const ft = rt;
export const fs = rd;
export const fd = shift;

/** The float flag that a branch or a conditional move tests. */
export const testedFlag = (word: number): number => (word >>> 18) & 7;
/** The float flag that a comparison sets. */
export const comparedFlag = (word: number): number => (word >>> 8) & 7;
