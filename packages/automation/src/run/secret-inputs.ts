import { present } from '@objectsmith/core';
import type { Cipher } from '@objectsmith/feature';
import type { Registry } from '@objectsmith/registry';
import {
  FIELD_TYPES,
  fieldTraits,
  isJsonObject,
  writtenNodes,
  type JsonObject,
} from '@objectsmith/spec';
import type { FlowRunRow } from '../tables.js';
import { seal } from './sealed.js';

/** The names under which a flow may be given a secret: its variables of such a type, and whatever it writes into a secret field. */
export function secretInputs(name: string, registry: Registry): string[] {
  const declared = (registry.definition('flow', name)?.variables ?? []).filter(({ type }) =>
    FIELD_TYPES.some((each) => each === type && fieldTraits({ type: each }).isSecret),
  );
  const written = writtenNodes(registry.served({ type: 'flow', name })?.body).flatMap(
    ({ config: { objectName, fields } }) => {
      const object = typeof objectName === 'string' ? registry.object(objectName) : undefined;
      return Object.entries(isJsonObject(fields) ? fields : {}).flatMap(([key, template]) => {
        const field = object?.fields.get(key);
        return (
          (field && fieldTraits(field).isSecret && JSON.stringify(template).match(/\w+/g)) || []
        );
      });
    },
  );
  return [...declared.map((variable) => variable.name), ...written];
}

/** A run that has not begun, with its parameters. Those of some names are stored encrypted. */
export function withParams(
  cipher: Cipher,
  run: FlowRunRow,
  params: JsonObject,
  secret: readonly string[],
): FlowRunRow {
  const entries = Object.entries(params);
  const hidden = entries.filter(([name]) => secret.includes(name));
  const record = Object.fromEntries(entries.filter(([name]) => !secret.includes(name)));
  const secrets = hidden.length > 0 ? seal(cipher, Object.fromEntries(hidden), run.id) : undefined;
  return { ...run, work: { ...present(run.work, "the run's work"), record, secrets } };
}
