import { willHold, type CredentialWarnings } from '@objectsmith/outbound';
import { definitionOf } from '@objectsmith/registry';
import { credentialId, issueAt, type Issue } from '@objectsmith/spec';
import { startOf, triggerOf } from '../definition/flow-trigger.js';
import { FLOW_CREDENTIALS } from '../tables.js';

/** Warns of inbound flows that would turn every sender away. */
export const missingSecrets: CredentialWarnings = async ({ store }, credentials, { requested }) => {
  const warnings: Issue[] = [];
  for (const { after } of requested) {
    const flow = definitionOf(after, 'flow');
    const start = flow && triggerOf(flow)?.kind === 'inbound' && startOf(flow);
    if (!after || !start) continue;
    const place = { name: after.name, slot: credentialId(start.id, 'secret') };
    if (await willHold(FLOW_CREDENTIALS, store, credentials, place)) continue;
    const message =
      'This flow has no "secret" here, so its hook refuses every sender. Save it with one.';
    warnings.push(issueAt(after, ['nodes'], 'missing_credential', message));
  }
  return warnings;
};
