/** The report for people: each finding with its lines, then the program's structure and coverage. */
import { type CheckReport, diagnosticOf, type FunctionSummary } from '@millipedes/conventions';
import type { SourceFile } from '@millipedes/isa';
import { counted, formatDiagnostic, terminalSafe } from '@millipedes/project';

export interface TextOptions {
  readonly colour: boolean;
  readonly hasStarter: boolean;
  readonly listsFunctions?: boolean;
}

const MAX_NAMES = 8;
/** The names that the courses give to their drivers, and to the functions in them. */
const DRIVER_FILE = /(^|\/)(display(_[^/]*\d)?|led_keypad[^/]*)\.asm$/i;
const DRIVER_FUNCTION =
  /^(display_(blit_|fill_rect|set_pixel|draw_(colored_)?([hv]?line|text|char|int))|input_get_keys|wait_for_next_frame)/;

export function textReport(
  report: CheckReport,
  sources: ReadonlyMap<string, SourceFile>,
  { colour, hasStarter, listsFunctions }: TextOptions,
): string {
  const own = report.functions.filter(({ starter }) => !starter);
  const summary = [
    ...structureLines(own),
    ...coverageLines(report, own),
    verdict(report),
    ...(hasStarter ? [] : starterHint(report)),
  ];
  const blocks = [
    ...report.findings.map((each) => formatDiagnostic(diagnosticOf(each), sources, { colour })),
    ...(listsFunctions ? [functionTable(report.functions).map(terminalSafe).join('\n')] : []),
    summary.map(terminalSafe).join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function structureLines(functions: readonly FunctionSummary[]): string[] {
  const own = functions.filter(({ kit }) => !kit);
  const inKit = functions.length - own.length;
  const kitLines = inKit > 0 ? [`Also checked: ${counted(inKit, 'function')} of the kit.`] : [];
  if (own.every(({ entry }) => entry)) {
    return [
      'This program has no functions of its own: none of its code is reached by `jal`.',
      ...kitLines,
    ];
  }
  const [longest] = own.toSorted((one, other) => other.length - one.length);
  const mean = Math.round(own.reduce((sum, { length }) => sum + length, 0) / own.length);
  const bare = own.filter(({ headerComment }) => headerComment === '');
  return [
    `Functions: ${own.length}, of ${counted(mean, 'line')} on average; the longest is ${longest.name}, with ${longest.length}.`,
    ...(bare.length > 0 ? [`No header comment: ${namesOf(bare)}.`] : []),
    ...kitLines,
  ];
}

function coverageLines(
  { coverage, frames, functions: all }: CheckReport,
  own: readonly FunctionSummary[],
): string[] {
  const { instructions, instructionsRun, instructionsChecked, functions, functionsRun } = coverage;
  if (instructions === 0) return [];
  const share = (count: number): string => `${Math.floor((100 * count) / instructions)}%`;
  if (!all.some(({ entry }) => entry)) {
    return [
      `There is no \`main\`, so nothing was run; ${share(instructionsChecked)} of the instructions were analysed.`,
    ];
  }
  const during = frames > 0 ? ` in ${counted(frames, 'frame')}` : '';
  const idle = own.filter(({ ran }) => !ran);
  return [
    `Ran ${functionsRun} of ${counted(functions, 'function')} and ${share(instructionsRun)} of their instructions${during}; ${share(instructionsChecked)} were run or analysed.`,
    ...(idle.length > 0 ? [`Only analysed: ${namesOf(idle)}.`] : []),
  ];
}

function verdict({ findings }: CheckReport): string {
  if (findings.length === 0) return 'No findings.';
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  const mild = warnings > 0 ? ` (${counted(warnings, 'warning')})` : '';
  return `${counted(findings.length, 'finding')}${mild}. \`mips check --explain ${findings[0].rule}\` shows an example.`;
}

function starterHint({ findings }: CheckReport): string[] {
  const inDriver = findings.filter(
    (finding) => DRIVER_FILE.test(finding.file) || DRIVER_FUNCTION.test(finding.function),
  );
  if (inDriver.length === 0) return [];
  return [
    `What looks like the course's driver has ${counted(inDriver.length, 'finding')}; \`--starter PATH\` leaves out the code that you were given.`,
  ];
}

function functionTable(functions: readonly FunctionSummary[]): string[] {
  const width = functions.reduce(
    (most, { name }) => Math.max(most, name.length),
    'function'.length,
  );
  const row = (name: string, length: string, ran: string, header: string, place: string): string =>
    [name.padEnd(width), length.padStart(5), ran.padEnd(3), header.padEnd(6), place].join('  ');
  const answer = (yes: boolean): string => (yes ? 'yes' : 'no');
  return [
    row('function', 'lines', 'ran', 'header', 'place'),
    ...functions.map(({ name, length, ran, headerComment, file, line, starter, kit }) => {
      const place = `${file}:${line}${starter ? ' (starter)' : ''}${kit ? ' (kit)' : ''}`;
      return row(name, `${length}`, answer(ran), answer(headerComment !== ''), place);
    }),
  ];
}

function namesOf(functions: readonly FunctionSummary[]): string {
  const names = functions.slice(0, MAX_NAMES).map(({ name }) => name);
  const more = functions.length - names.length;
  return `${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}
