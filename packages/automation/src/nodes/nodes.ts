import type { FlowNode, NodeConfigs, NodeType } from '@objectsmith/spec';
import { configOf, isNodeType } from '../definition/config-of.js';
import { approval, approvalRevise } from './approval.js';
import { assignment } from './assignment.js';
import { createRecord } from './create-record.js';
import { decision } from './decision.js';
import { deleteRecord } from './delete-record.js';
import { end } from './end.js';
import { getRecord } from './get-record.js';
import { http } from './http.js';
import { loop } from './loop.js';
import { map } from './map.js';
import type { NodeKind } from './node-kind.js';
import { notify } from './notify.js';
import { parallel } from './parallel.js';
import { screen } from './screen.js';
import { script } from './script.js';
import { start } from './start.js';
import { subflow } from './subflow.js';
import { tryCatch } from './try-catch.js';
import { updateRecord } from './update-record.js';
import { wait } from './wait.js';

/** Every type of node. */
export const NODES: { [Type in NodeType]: NodeKind<NodeConfigs[Type]> } = {
  start,
  decision,
  end,
  assignment,
  get_record: getRecord,
  create_record: createRecord,
  update_record: updateRecord,
  delete_record: deleteRecord,
  loop,
  map,
  try_catch: tryCatch,
  script,
  subflow,
  notify,
  approval,
  approval_revise: approvalRevise,
  http,
  screen,
  wait,
  parallel,
};

/** Asks a node's kind about its config. A malformed node, or one that this runtime lacks, has nothing to say. */
export function ask<Answer>(
  node: FlowNode,
  question: <Config>(kind: NodeKind<Config>, config: Config) => Iterable<Answer>,
): Answer[] {
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it ties the kind to its config
  function askAs<Type extends NodeType>(type: Type): Answer[] {
    const config = configOf(node, type);
    return config ? [...question<NodeConfigs[Type]>(NODES[type], config)] : [];
  }
  return isNodeType(node.type) ? askAs(node.type) : [];
}
