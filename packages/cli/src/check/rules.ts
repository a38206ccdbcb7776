/** The rules at the command line: their names in flags, and what `--explain` prints. */
import { nearest } from '@millipedes/assembler';
import { RULE_NAMES, RULES, type RuleName } from '@millipedes/conventions';
import { CommandError } from '../exit.ts';

export function ruleNamed(text: string, flag: string): RuleName {
  const rule = RULE_NAMES.find((name) => name === text.trim().toLowerCase());
  if (rule) return rule;
  const meant = nearest(text, RULE_NAMES);
  const advice = meant ? `did you mean ${meant}?` : '`mips check --explain` lists them';
  throw new CommandError(`${flag}: there is no rule \`${text}\`; ${advice}`);
}

export function listRules(): string {
  const width = Math.max(...RULE_NAMES.map((name) => name.length));
  return RULE_NAMES.map((name) => `${name.padEnd(width)}  ${RULES[name].summary}\n`).join('');
}

export function explainRule(name: RuleName): string {
  const { summary, explanation, wrong, right } = RULES[name];
  const indented = (program: string): string => program.replace(/^/gm, '    ');
  const parts = [
    `${name}: ${summary}`,
    explanation,
    'Wrong:',
    indented(wrong),
    'Right:',
    indented(right),
  ];
  return `${parts.join('\n\n')}\n`;
}
