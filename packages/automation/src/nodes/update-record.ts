import type { Records } from '@objectsmith/engine';
import { own, sameJson, type JsonObject, type NodeConfigs } from '@objectsmith/spec';
import type { Frame } from '../run/frame.js';
import { NodeFailure } from '../run/signals.js';
import { fieldValues } from './field-values.js';
import { matchingIds } from './matching.js';
import { none, type NodeKind } from './node-kind.js';
import { recordReferences } from './record-references.js';

/** Changes all of the matching records or none, and gives their number. */
export const updateRecord: NodeKind<NodeConfigs['update_record']> = {
  templates: ['filter', 'fields'],
  references: recordReferences,
  sets: ({ outputVariable }) => [{ name: outputVariable }],
  regions: none,
  calls: none,
  cautions: none,
  records: ({ objectName }) => [{ object: objectName, action: 'change' }],
  run: async (config, frame) => {
    const updated = await frame.withRecords(config.objectName, async (records) => {
      const data = fieldValues(config, frame);
      const ids = await matchingIds(records, config, frame.values);
      for (const id of ids) {
        const reworked = await reworkedValues(config, frame, records, id);
        await records.update({ object: config.objectName, id }, { ...data, ...reworked });
      }
      return ids;
    });
    // A transcript of format 3 has only their number.
    if (!Array.isArray(updated)) return updated;
    frame.wrote(config.objectName, updated as string[], Object.keys(config.fields));
    return updated.length;
  },
};

/** A template such as `{item.stock}`, which puts a value back as it was read. */
const COPY = /^\{[\w.]+\}$/;

/**
 * No lock is held through a call, so a record that was read before one may have changed. A field that is
 * worked out from its own old value, as in `stock: "{item.stock - 1}"`, is worked out from the stored one.
 * That does not go for one that the run has written itself, whose change would then count twice. A value
 * that came by way of another variable cannot be worked out again, and fails the node.
 */
async function reworkedValues(
  { objectName, fields }: NodeConfigs['update_record'],
  frame: Frame,
  records: Records,
  id: string,
): Promise<JsonObject> {
  const read = frame.readBeforeCall(objectName, id);
  if (!read) return {};
  const { record: held, written } = read;
  const stored = await records.get(objectName, id);
  const reworked: JsonObject = {};
  for (const [name, template] of Object.entries(fields)) {
    if (written.has(name)) continue;
    const [before, now] = [own(held, name), own(stored, name)];
    const isCopy = typeof template === 'string' && COPY.test(template);
    if (before === undefined || now === undefined || sameJson(before, now)) continue;
    if (frame.values.inherited(template).has(name)) {
      throw new NodeFailure(
        `"${name}" has changed since the run read it, and the value for it was worked out from the old one. Read the record again after the call, or work the value out in this node.`,
      );
    }
    if (isCopy) continue;
    const one = { objectName, fields: { [name]: template } };
    Object.assign(
      reworked,
      frame.values.replacing(held, { ...held, [name]: now }, () => fieldValues(one, frame)),
    );
  }
  return reworked;
}
