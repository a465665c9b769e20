import { nodesOf, type Frame, type WaitScene } from '@objectsmith/automation';
import type { ApprovalConfig } from '@objectsmith/spec';
import type { Terms } from '../tables.js';

const MAX_REVISIONS = 3;

export function termsOf(
  config: ApprovalConfig,
  { registry, flowName, nodeId, labels, branches }: Frame,
  { snapshot, run }: WaitScene,
  tableId: string,
): Omit<Terms, 'needs'> {
  const { decisionOutputs = [], maxRevisions = MAX_REVISIONS, escalation } = config;
  const flow = registry.definition('flow', flowName);
  const step = flow && nodesOf(flow).find(({ node }) => node.id === nodeId)?.node;
  const flowLabel = typeof flow?.label === 'string' ? flow.label : undefined;
  const status = snapshot.storage
    .columnsOf(tableId)
    .find(({ field, retired }) => field === config.approvalStatusField && !retired);
  return {
    flowLabel: flowLabel ?? flowName,
    stepLabel: typeof step?.label === 'string' ? step.label : (flowLabel ?? 'Approval'),
    branches,
    flows: run.chain.flows,
    runStartedAt: run.startedAt,
    hasUser: run.userId !== null,
    outputs: decisionOutputs.map((key) => (typeof key === 'string' ? { key } : key)),
    allowsSelf: config.allowSelfApproval === true,
    maxRevisions: labels.includes('revise') ? maxRevisions : undefined,
    statusFieldId: status?.fieldId,
    escalation: escalation?.enabled === false ? undefined : escalation,
  };
}
