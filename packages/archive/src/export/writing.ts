import type { Departure } from '@objectsmith/feature';
import type { ArchiveWriter } from '../container/archive-writer.js';
import type { Contents } from '../manifest.js';

/** An export under way. Each step adds to `contents`. */
export interface Writing extends Departure {
  writer: ArchiveWriter;
  contents: Contents;
  onProgress: (label: string, done?: number, total?: number) => void;
}

/** Notes what is not in the archive, so that nothing is dropped silently. */
export function leaveBehind({ contents }: Writing, reason: string, count: number): void {
  if (count === 0) return;
  const noted = contents.leftBehind.find((each) => each.reason === reason);
  if (noted) noted.count += count;
  else contents.leftBehind.push({ reason, count });
}
