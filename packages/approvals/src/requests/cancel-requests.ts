import type { NodeSupplier } from '@objectsmith/automation';
import { groupBy, remember } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Foundation } from '@objectsmith/feature';
import type { Notifier } from '@objectsmith/notifications';
import { REQUESTS } from '../tables.js';
import { closeRequest } from './close-request.js';
import { withSeats } from './seats.js';
import { writeStatus } from './status-field.js';
import { NOTICE } from './tell.js';
import { addLine } from './trail.js';

/** An uninstall may cancel any number of requests, and tells each submitter once. */
const toldIn = new WeakMap<Transaction, Set<string>>();

/** Cancels the requests whose runs no longer wait for them. */
export function cancelRequests(
  notifierFor: (foundation: Foundation) => Notifier,
): NodeSupplier['cancelled'] {
  return async (scene, waits, foundation) => {
    const { transaction, engine, reason } = scene;
    const ours = waits.filter(({ nodeType }) => nodeType.startsWith('approval'));
    if (ours.length === 0) return;
    const open = { runId: ours.map(({ runId }) => runId), waitId: ours.map(({ id }) => id) };
    const requests = await transaction
      .table(REQUESTS)
      .find({ ...open, completedAt: null }, { lock: 'change' });
    for (const seated of await withSeats(transaction, requests)) {
      await addLine(transaction, seated.request, { action: 'cancel', comment: reason });
      await closeRequest(transaction, seated, 'cancelled');
      if (engine) {
        await writeStatus({ ...scene, engine, logger: foundation.logger }, seated.request);
      }
    }

    const told = remember(toldIn, transaction, () => new Set());
    for (const [organizationId, own] of groupBy(requests, (each) => each.organizationId)) {
      const recipients = own
        .flatMap(({ submittedBy }) => submittedBy ?? [])
        .filter((userId) => !told.has(organizationId + userId));
      for (const userId of recipients) told.add(organizationId + userId);
      await notifierFor(foundation).send(scene, {
        ...NOTICE,
        organizationId,
        recipients,
        content: { title: 'A request of yours has been cancelled', body: reason },
        actionUrl: '/approvals?sent',
      });
    }
  };
}
