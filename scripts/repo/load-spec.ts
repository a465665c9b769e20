import type * as SpecModule from '@objectsmith/spec';
import type { Repo } from './repo.js';

export type Spec = typeof SpecModule;

/** The ledgers and schemas of a checkout. */
export function loadSpec(repo: Repo): Promise<Spec> {
  return repo.load('packages/spec/src/index.ts');
}
