/** The flags of `mips play` that concern the browser. */
import { type Command, Option } from 'commander';
import { integerBetween } from '../option-values.ts';

export interface WebOptions {
  readonly web?: boolean;
  readonly port?: number;
  readonly open?: boolean;
  readonly record?: string;
}

export function addWebOptions(command: Command): Command {
  const options = [
    new Option('--web', 'play in a browser, beside the debugger').conflicts('frames'),
    new Option('--port <n>', 'serve the page on this port (default: any that is free)')
      .argParser(integerBetween(0, 65535))
      .implies({ web: true }),
    new Option('--no-open', "print the page's address without opening a browser"),
  ];
  for (const option of options) command.addOption(option.helpGroup('Browser options:'));
  return command;
}
