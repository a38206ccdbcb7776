/** How a command ends. */

export const ExitCode = {
  success: 0,
  findings: 1,
  doesNotAssemble: 2,
  fault: 3,
  limit: 4,
  usage: 64,
  internalError: 70,
  /** A disk or a stream has failed. */
  inputOutput: 74,
} as const;

/** Ends the command with this code. The message is shown as an error, unless it is empty. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = ExitCode.usage) {
    super(message);
    this.exitCode = exitCode;
  }
}
