import type { ObjectDefinition } from '@objectsmith/spec';
import type { UseQueryResult } from '@tanstack/react-query';
import { useDrafted } from './use-drafted.js';

/** Every object as it will be once this package's drafts are published. */
export function useObjects(): UseQueryResult<ObjectDefinition[]> {
  return useDrafted('object');
}
