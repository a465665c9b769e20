import { isScoped, type ObjectsmithError } from '@objectsmith/core';
import type { ChangeContext } from '@objectsmith/metadata-protocol';
import type { ResolvedObject } from '@objectsmith/registry';

/**
 * Why a seed's write is refused, as the change's caller may hear it. A hook can put any record into its message, or
 * into the name of a field that it sets. So an API key with scopes gets only the object's own fields, and codes.
 */
export function reasonTold(
  { access }: ChangeContext,
  { code, message, details }: ObjectsmithError,
  object: ResolvedObject | undefined,
): string {
  if (!isScoped(access)) return message;
  const faults = (details?.fields ?? []) as { field: string | null; code: string }[];
  const codes = faults.map((fault) =>
    fault.field !== null && object?.fields.has(fault.field)
      ? `${fault.code} at "${fault.field}"`
      : fault.code,
  );
  const listed = [...new Set(codes)].join(', ') || code.toLowerCase();
  return `The record is refused: ${listed}. The whole reason may quote records, so an API key with scopes is not told it.`;
}
