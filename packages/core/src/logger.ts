type Log = (fields: Record<string, unknown>, message: string) => void;

/** The part of a structured logger, such as pino, that the runtime uses. */
export interface Logger {
  error: Log;
  warn: Log;
  info: Log;
}
