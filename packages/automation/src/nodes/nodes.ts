import type { NodeType } from '@objectsmith/spec';
import type { NodeRunner } from '../run/frame.js';
import { assignment } from './assignment.js';
import { createRecord } from './create-record.js';
import { deleteRecord } from './delete-record.js';
import { end } from './end.js';
import { getRecord } from './get-record.js';
import { http } from './http.js';
import { loop } from './loop.js';
import { subflow } from './subflow.js';
import { updateRecord } from './update-record.js';

/** The work of each type of node. A start and a decision have none: their edges do it. */
export const NODES: { [Type in NodeType]: NodeRunner<Type> } = {
  start: () => null,
  decision: () => null,
  end,
  assignment,
  get_record: getRecord,
  create_record: createRecord,
  update_record: updateRecord,
  delete_record: deleteRecord,
  loop,
  subflow,
  http,
};
