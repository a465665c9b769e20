import type { CoreParts, TravellingEntries, TravellingRows } from '@objectsmith/feature';
import type { AccountProofs } from '../account-proofs.js';

export interface ImportOptions {
  /** By default, the one that it had. */
  slug?: string | undefined;
  /** Lets an account that has a member's address become that member. */
  joinExisting?: boolean | undefined;
  /** Does all of it, and takes it back. */
  dryRun?: boolean | undefined;
  onProgress?: ((label: string, done?: number, total?: number) => void) | undefined;
}

export type Target = Pick<CoreParts, 'environment' | 'engine' | 'identity'> & {
  proofs: AccountProofs;
};

/** An import under way. */
export interface Importing extends Target {
  file: string;
  options: ImportOptions;
  /** The parts of features, by their names in an archive. */
  tables: ReadonlyMap<string, TravellingRows>;
  entries: ReadonlyMap<string, TravellingEntries>;
}
