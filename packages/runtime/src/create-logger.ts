import { pino, symbols, type Logger } from 'pino';

const WARN = 40;

/**
 * JSON lines on standard error. The lines of one turn of the event loop go out in one write, since a
 * write costs about what a get does. A warning or worse goes out at once.
 */
export function createLogger(level: string): Logger {
  let pending = '';
  const flush = (): void => {
    if (pending !== '') process.stderr.write(pending);
    pending = '';
  };
  const destination = {
    [symbols.needsMetadataGsym]: true,
    /** Set by pino before each write. */
    lastLevel: 0,
    write(line: string): void {
      if (pending === '') setImmediate(flush);
      pending += line;
      if (this.lastLevel >= WARN) flush();
    },
  };
  return pino({ level }, destination);
}
