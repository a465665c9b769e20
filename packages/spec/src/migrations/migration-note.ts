/** A change that breaks something written for an earlier protocol or release, and the way across. */
export interface MigrationNote {
  /** Also the name of the entry's file. */
  id: string;
  /** The protocol version that has the change. */
  protocol: number;
  /** What no longer works. */
  surface: string;
  /** What to do in its place. */
  replacement: string;
  reason: string;
}
