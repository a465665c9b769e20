/** A failure that the user can mend. Its message is all that is printed. */
export class CliError extends Error {
  override readonly name = 'CliError';
}
