/** Short programs for the checker's tests, written with `;` between their lines. */
import { checkFiles } from '../support/check.ts';

export const source = (text) => text.replace(/\s*[;\n]\s*/g, '\n').trim();

/** `main` runs `calls` and exits; `functions` follow it. */
export const program = (calls, functions = '') =>
  source(`.globl main; main:; ${calls}; li v0, 10; syscall; ${functions}`);

export const check = (text, options = {}, dialect = 'pitt-2021') =>
  checkFiles({ 'main.asm': text }, dialect, { maxSteps: 50_000, ...options });

export const brief = (finding) =>
  [finding.rule, finding.function, finding.register].filter(Boolean).join(' ');

export const found = (...how) => check(...how).findings.map(brief);
