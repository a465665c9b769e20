import { z } from 'zod';
import { fitPage } from '../answers/fit-page.js';
import {
  DryRun,
  Flag,
  Name,
  ObjectName,
  PAGE_SIZE,
  PAGING,
  RecordId,
} from '../arguments/schemas.js';
import { defineTool } from '../tool.js';

const ChangeId = Name.describe('From the answer of a write, or from list_changes.');

const GOING_BACK = {
  dryRun: DryRun,
  force: Flag.describe('Goes past conflicts, and overwrites later edits. Ask the user first.'),
  digest: z
    .string()
    .optional()
    .describe("A dry run's digest. Anything but that plan is then refused."),
};

export const recordHistory = defineTool({
  name: 'record_history',
  title: "Read a record's history",
  description: 'Lists who changed which values of a record, and when, newest first.',
  route: 'recordHistory',
  effect: 'reads',
  input: { object: ObjectName, id: RecordId, ...PAGING },
  run: ({ object, id, top: size = PAGE_SIZE, cursor }, api) =>
    fitPage('entries', size, (top) =>
      api.read('recordHistory', { params: { object, id }, query: { top, cursor } }),
    ),
});

export const listChanges = defineTool({
  name: 'list_changes',
  title: 'List changes',
  description:
    "Lists the changes to records, newest first. A change is all that one write, import or flow did. An admin gets everyone's, and others their own.",
  route: 'listChanges',
  effect: 'reads',
  input: {
    object: ObjectName.optional(),
    userId: Name.optional(),
    keyId: Name.optional().describe('Only those of one API key. whoami gives the id of yours.'),
    from: z.string().optional().describe('The earliest moment, as in "2030-12-31T09:00:00Z".'),
    to: z.string().optional(),
    ...PAGING,
  },
  run: ({ object, userId, keyId, from, to, top: size = PAGE_SIZE, cursor }, api) =>
    fitPage('changes', size, (top) =>
      api.read('listChanges', { query: { object, userId, keyId, from, to, top, cursor } }),
    ),
});

export const getChange = defineTool({
  name: 'get_change',
  title: 'Read a change',
  description: 'Gives a change with its counts, and the first 100 of the records that it wrote.',
  route: 'getChange',
  effect: 'reads',
  input: { changeId: ChangeId },
  run: ({ changeId: id }, api) => api.read('getChange', { params: { id } }),
});

export const undoChange = defineTool({
  name: 'undo_change',
  title: 'Undo a change',
  description:
    'Takes back a change to records, whole or not at all. Later edits of other fields stay. The undo has a changeId of its own.',
  route: 'undoChange',
  operations: ['create', 'edit', 'delete'],
  effect: 'changes',
  input: { changeId: ChangeId, ...GOING_BACK },
  async run({ changeId: id, dryRun, force, digest }, api) {
    const call = { params: { id }, query: { force, digest } };
    if (dryRun) return { dryRun, plan: await api.plan('undoChange', call) };
    return (await api.write('undoChange', call)).answer;
  },
});

export const listTrash = defineTool({
  name: 'list_trash',
  title: 'List deleted records',
  description: "Lists an object's deleted records, the last one first.",
  route: 'listTrash',
  effect: 'reads',
  input: { object: ObjectName, ...PAGING },
  run: ({ object, top: size = PAGE_SIZE, cursor }, api) =>
    fitPage('records', size, (top) =>
      api.read('listTrash', { params: { object }, query: { top, cursor } }),
    ),
});

export const restoreRecord = defineTool({
  name: 'restore_record',
  title: 'Restore a record',
  description: 'Brings a deleted record back from the trash, with those that went with it.',
  route: 'restoreRecord',
  operations: ['create', 'delete'],
  effect: 'changes',
  input: { object: ObjectName, id: RecordId, ...GOING_BACK },
  async run({ object, id, dryRun, force, digest }, api) {
    const call = { params: { object, id }, query: { force, digest } };
    if (dryRun) return { dryRun, plan: await api.plan('restoreRecord', call) };
    return (await api.write('restoreRecord', call)).answer;
  },
});
