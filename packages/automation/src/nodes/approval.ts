import { checkExpression, expressionFault, parseFlowExpression } from '@objectsmith/core';
import type { Reference } from '@objectsmith/registry';
import { APPROVER_VARIABLES, type NodeConfigs } from '@objectsmith/spec';
import { none, supplied, type NodeKind, type Note } from './node-kind.js';

type Config = NodeConfigs['approval'];

/** Waits for people to decide on the flow's record. Its variable gets the decision. */
export const approval: NodeKind<Config> = {
  templates: [],
  references: positionsIn,
  sets: (_, nodeId) => [{ name: nodeId }],
  regions: none,
  calls: none,
  cautions: cautionsOf,
  records: none,
  run: supplied,
};

/** Waits for the submitter of a request that was sent back. */
export const approvalRevise: NodeKind<NodeConfigs['approval_revise']> = {
  templates: [],
  references: none,
  sets: none,
  regions: none,
  calls: none,
  cautions: none,
  records: none,
  run: supplied,
};

/** A package may name a position that it leaves to the installer. Its fields are in `approval-fields.ts`. */
function* positionsIn({ approvers, escalation }: Config): Generator<Reference> {
  const named = approvers.flatMap(({ type, value }, at) =>
    type === 'position' ? [{ name: value, path: ['approvers', at, 'value'] }] : [],
  );
  named.push({ name: escalation?.escalateTo, path: ['escalation', 'escalateTo'] });
  for (const { name, path } of named) {
    if (name) yield { target: { type: 'position', name }, path, isInferred: true };
  }
}

function* cautionsOf({ approvers }: Config): Generator<Note> {
  for (const [at, { type, value = '' }] of approvers.entries()) {
    const path = ['approvers', at, 'value'];
    if (value.trim() === '') {
      if (type !== 'manager') yield [path, 'no_approver', 'This approver names nobody.'];
      continue;
    }
    if (type !== 'expression') continue;
    const fault = expressionFault(() =>
      checkExpression(parseFlowExpression(value, APPROVER_VARIABLES), () => 'dyn'),
    );
    if (fault !== undefined) yield [path, 'invalid_expression', `This node will fail. ${fault}`];
  }
}
