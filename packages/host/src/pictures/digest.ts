/** A short name for exactly what a picture shows. */
import { createHash } from 'node:crypto';
import type { Picture } from '@millipedes/machine';

const DIGITS = 16;

/** The start of the SHA-256 of its red, green and blue bytes, in hexadecimal. */
export function digestOf({ rgb }: Picture): string {
  return createHash('sha256').update(rgb).digest('hex').slice(0, DIGITS);
}
