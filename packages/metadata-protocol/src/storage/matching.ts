import type { Snapshot } from '@objectsmith/engine';
import type { Registry } from '@objectsmith/registry';
import type { EarlierNames } from './earlier-names.js';
import type { UndoHints } from './undo-hints.js';

/** What is known of a change when its storage is matched. */
export interface Matching {
  before: Snapshot;
  after: Registry;
  hints: UndoHints;
  /** Empty for a change whose declarations speak for themselves. */
  earlierNames: EarlierNames;
  undoes: boolean;
  /** An older version of a package cannot know of the renames since; they are read backwards. */
  downgrades: boolean;
}

/** Whether a change returns to something earlier: an undo, an older version, or one that was here before. */
export function goesBack({ undoes, downgrades, hints }: Matching): boolean {
  return undoes || downgrades || hints.was.size > 0;
}
