import { CliError } from '../cli-error.js';

/** A moment from the command line. Whoever types a time means their own clock's, and the server would read it as UTC. */
export function momentGiven(text: string): string {
  if (/:\d\d(\.\d+)?(z|[+-]\d\d(:?\d\d)?)$/i.test(text)) return text;
  throw new CliError('Give the moment with its time and offset, as in 2031-04-09T13:45:00Z.');
}
