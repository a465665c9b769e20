import { pino, symbols, type Logger } from 'pino';

const WARN = 40;
const GATHER_MS = 20;

/**
 * JSON lines on standard error. They are gathered for a moment and go out in one write, since a
 * write for each would slow a get by a sixth. A warning or worse goes out at once.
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
      if (pending === '') setTimeout(flush, GATHER_MS);
      pending += line;
      if (this.lastLevel >= WARN) flush();
    },
  };
  return pino({ level }, destination);
}
