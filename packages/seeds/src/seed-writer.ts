import { systemCaller } from '@objectsmith/core';
import type { Records, Snapshot, WriteTerms } from '@objectsmith/engine';
import type { CommitContext } from '@objectsmith/metadata-protocol';

export const SEED_CAUSE: WriteTerms['cause'] = { kind: 'seed', isQuiet: true };

/** A snapshot in which seeds reach the objects of disabled packages too. */
export function allEnabled(snapshot: Snapshot): Snapshot {
  const disabled = [...snapshot.registry.packages].flatMap(([id, record]) =>
    record.enabled ? [] : [{ id, after: { ...record, enabled: true } }],
  );
  return { ...snapshot, registry: snapshot.registry.with([], disabled) };
}

/** The engine, as the runtime within one organization. */
export function seedWriter(
  { services, store }: CommitContext,
  snapshot: Snapshot,
  organizationId: string,
  terms: Omit<WriteTerms, 'cause'>,
): Records {
  return services.engine.recordsWithin(systemCaller(organizationId), store, snapshot, {
    ...terms,
    cause: SEED_CAUSE,
  });
}
