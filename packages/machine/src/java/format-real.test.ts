import { parseReal } from '@millipedes/isa';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatDouble, formatFloat } from './format-real.ts';

it.each([
  [100, '100.0'],
  [1e7, '1.0E7'],
  [0.001, '0.001'],
  [9.9999e-4, '9.9999E-4'],
  [5e-324, '4.9E-324'],
  [2e23, '2.0E23'],
  [-0, '-0.0'],
  [Number.NEGATIVE_INFINITY, '-Infinity'],
])('prints the double %d as %s', (value, text) => {
  expect(formatDouble(value)).toBe(text);
});

it.each([
  [0.1, '0.1'],
  [2 ** 31, '2.1474836E9'],
  [1.4e-45, '1.4E-45'],
  [2097152.25, '2097152.2'],
  [9.999999e-4, '9.999999E-4'],
])('prints the float %d as %s', (value, text) => {
  expect(formatFloat(Math.fround(value))).toBe(text);
});

it('prints what reads back as the same value', () => {
  const readsBack = (float, double) => {
    expect(parseReal(formatFloat(float), 'float')).toBe(float);
    expect(parseReal(formatDouble(double), 'double')).toBe(double);
  };
  fc.assert(fc.property(fc.float(), fc.double(), readsBack), { seed: 1, numRuns: 500 });
});
