import { z } from 'zod';
import {
  DryRun,
  member,
  Name,
  ObjectName,
  RecordId,
  unquoted,
  Values,
} from '../arguments/schemas.js';
import { defineTool } from '../tool.js';

const Data = Values.describe(
  'Values by field name. An option is its value, a lookup the id of a record, and a date "2030-12-31". null empties a field.',
);

const IfUpdatedAt = z
  .string()
  .optional()
  .describe(
    'The updated_at that you read. If someone has changed the record since, nothing is written.',
  );

export const createRecord = defineTool({
  name: 'create_record',
  title: 'Create a record',
  description: 'Creates a record, and gives it with the changeId that undoes this.',
  route: 'createRecord',
  operations: ['create'],
  effect: 'adds',
  input: { object: ObjectName, data: Data },
  async run({ object, data }, api) {
    const { answer, changeId } = await api.write('createRecord', {
      params: { object },
      body: data,
    });
    return { changeId, ...answer };
  },
});

export const updateRecord = defineTool({
  name: 'update_record',
  title: 'Change a record',
  description:
    'Changes the fields that you name and leaves the others. It gives the record, with the changeId that undoes this.',
  route: 'updateRecord',
  operations: ['edit'],
  effect: 'changes',
  input: { object: ObjectName, id: RecordId, data: Data, ifUpdatedAt: IfUpdatedAt },
  async run({ object, id, data, ifUpdatedAt: ifMatch }, api) {
    const call = { params: { object, id }, body: data, ifMatch };
    const { answer, changeId } = await api.write('updateRecord', call);
    return { changeId, ...answer };
  },
});

export const deleteRecord = defineTool({
  name: 'delete_record',
  title: 'Delete a record',
  description:
    'Moves a record to the trash, and gives the changeId that undoes this. Records that belong to it go too: a dry run counts them.',
  route: 'deleteRecord',
  operations: ['delete'],
  effect: 'changes',
  input: { object: ObjectName, id: RecordId, ifUpdatedAt: IfUpdatedAt, dryRun: DryRun },
  async run({ object, id, ifUpdatedAt: ifMatch, dryRun }, api) {
    const call = { params: { object, id }, ifMatch };
    if (dryRun) return { dryRun, plan: await api.plan('deleteRecord', call) };
    const { changeId } = await api.write('deleteRecord', call);
    return { changeId, object, id, deleted: true };
  },
});

const Operation = z.strictObject({
  action: z.enum(['create', 'update', 'delete']),
  object: Name,
  id: Name.optional().describe('For an update or a delete.'),
  data: Values.optional(),
});

/** As many as the answer has room for the ids of. */
const OPERATIONS = 500;

export const writeRecords = defineTool({
  name: 'write_records',
  title: 'Write several records',
  description:
    'Creates, changes and deletes records of any objects, all or none, under one changeId. As the value of a lookup, {"$ref": 0} is the record of the first operation. It gives the ids in order.',
  route: 'batch',
  operations: ['create', 'edit', 'delete'],
  effect: 'changes',
  input: { operations: z.preprocess(unquoted, z.array(member(Operation)).min(1).max(OPERATIONS)) },
  async run({ operations }, api) {
    const { answer, changeId } = await api.write('batch', { body: { operations } });
    return { changeId, ids: answer.results.map(({ id }) => id) };
  },
});
