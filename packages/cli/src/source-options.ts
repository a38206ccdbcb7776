/** The SOURCE argument and the flags that go with it, shared by every command that loads a program. */
import { existsSync } from 'node:fs';
import {
  HostError,
  type OpenedSources,
  openSources,
  orShippedGame,
  type Reach,
} from '@millipedes/host';
import {
  type BitmapSettings,
  DIALECT_NAMES,
  type DialectName,
  type DisplayChoice,
  isDataAddress,
  LAYOUTS,
} from '@millipedes/isa';
import {
  buildProject,
  MAX_BITMAP_SIDE,
  type Project,
  type ProjectOptions,
} from '@millipedes/project';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { CommandError, ExitCode } from './exit.ts';
import { printDiagnostics, printNote } from './messages.ts';
import { collect, integerBetween, wordAddress } from './option-values.ts';

export interface SourceOptions {
  readonly dialect?: DialectName | 'auto';
  readonly start?: 'main' | 'first';
  readonly project?: boolean;
  readonly allowPath?: readonly string[];
  readonly display?: DisplayChoice['kind'] | 'auto';
  readonly bitmapSize?: Pick<BitmapSettings, 'width' | 'height'>;
  readonly bitmapUnit?: number;
  readonly bitmapBase?: number;
}

export interface LoadedProject extends Project {
  /** What the program's file syscalls may touch, for `sandboxedFiles`. */
  readonly reach: Reach;
}

const bitmapSide = integerBetween(1, MAX_BITMAP_SIDE);

export function addSourceOptions(command: Command): Command {
  const options = [
    new Option('--dialect <name>', 'the build of MARS that the program is written for')
      .choices(['auto', ...DIALECT_NAMES])
      .default('auto'),
    new Option('--start <where>', 'start at `main` or at the first instruction').choices([
      'main',
      'first',
    ]),
    new Option('--project', "take every file of the folder, as MARS's `p` does"),
    allowPathOption(),
    new Option('--display <kind>', 'the display to attach')
      .choices(['auto', 'led', 'bitmap', 'none'])
      .default('auto'),
    new Option('--bitmap-size <WxH>', "the Bitmap Display's size in screen pixels").argParser(
      bitmapSize,
    ),
    new Option('--bitmap-unit <n>', 'screen pixels along the side of one unit').argParser(
      bitmapSide,
    ),
    new Option('--bitmap-base <address>', 'the address of its first unit').argParser(dataAddress),
  ];
  for (const option of options) command.addOption(option.helpGroup('Source options:'));
  return command.argument(
    '<source...>',
    'assembly files, a folder, a ZIP, a shipped game such as `millipedes`, or - for stdin',
    sourcePaths,
  );
}

function sourcePaths(path: string, earlier: string[] | undefined): string[] {
  if (/^[\d-]+:\S/.test(path) && !existsSync(path))
    throw new InvalidArgumentError(
      'It looks like part of a key script: put all of that in quotes.',
    );
  return collect(orShippedGame(path), earlier);
}

export function allowPathOption(): Option {
  const help = 'let the program use files there too (repeatable)';
  return new Option('--allow-path <dir>', help).argParser((path, earlier: string[] | undefined) => {
    if (!existsSync(path)) throw new InvalidArgumentError('There is no such folder.');
    return collect(path, earlier);
  });
}

function dataAddress(text: string): number {
  const address = wordAddress(text);
  if (isDataAddress(LAYOUTS.Default, address)) return address;
  throw new InvalidArgumentError('Expected an address in data, such as 0x10008000.');
}

function bitmapSize(text: string): SourceOptions['bitmapSize'] {
  const sides = text.split(/x/i);
  if (sides.length !== 2) throw new InvalidArgumentError('Expected a size such as 512x256.');
  return { width: bitmapSide(sides[0]), height: bitmapSide(sides[1]) };
}

/**
 * Prints choices, warnings and errors, and ends the command if the program does not assemble. Even if
 * `mainIsOptional`, a `main` that can be linked is taken.
 */
export async function loadProject(
  paths: readonly string[],
  options: SourceOptions,
  { mainIsOptional }: Pick<ProjectOptions, 'mainIsOptional'> = {},
): Promise<LoadedProject> {
  const files = await open(paths, options);
  let built = buildProject(files, projectOptions(options));
  if (!built.project && mainIsOptional) {
    built = buildProject(files, { ...projectOptions(options), mainIsOptional });
    if (built.project) printNote('there is no `main`, which a whole program needs');
  }
  const { project, diagnostics, sources, choices } = built;
  for (const choice of choices) printNote(choice);
  printDiagnostics(diagnostics, sources);
  if (!project) throw new CommandError('', ExitCode.doesNotAssemble);
  return { ...project, reach: files.reach };
}

async function open(paths: readonly string[], options: SourceOptions): Promise<OpenedSources> {
  try {
    return await openSources(paths, { allowPaths: options.allowPath });
  } catch (error) {
    if (error instanceof HostError) throw new CommandError(error.message, ExitCode.doesNotAssemble);
    throw error;
  }
}

export function projectOptions(options: SourceOptions): ProjectOptions {
  const { dialect, display, bitmapUnit } = options;
  return {
    dialect: dialect === 'auto' ? undefined : dialect,
    start: options.start,
    allFiles: options.project,
    display: display === 'auto' ? undefined : display,
    bitmap: {
      ...options.bitmapSize,
      unitWidth: bitmapUnit,
      unitHeight: bitmapUnit,
      base: options.bitmapBase,
    },
  };
}
