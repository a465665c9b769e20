import { randomUUID } from 'node:crypto';
import { ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { takeReadersTurn, type Snapshot } from '@objectsmith/engine';
import type { Keep, RouteRequest } from '@objectsmith/feature';
import { invokedName, type Json } from '@objectsmith/spec';
import { actionNamed } from '../definition/armed-actions.js';
import type { Parts } from '../parts.js';
import { requestCause } from '../request-cause.js';
import { admit, type Admitted } from './admit.js';
import { runScript } from './run-script.js';
import { startFlow } from './start-flow.js';
import { subjectOf } from './subject-of.js';

/** Runs a script or a flow for a request that passes the action's checks. */
export function invokeAction(parts: Parts, request: RouteRequest<'invokeAction'>): Promise<Json> {
  const { environment } = parts;
  const {
    caller,
    params: { object, name },
    receipt,
  } = request;
  const subject = subjectOf(object, request.body);
  const { type, target } = actionNamed(environment.current.registry, object, name);
  const party = environment.partyOf(caller);

  async function admitted(transaction: Transaction, snapshot: Snapshot): Promise<Admitted> {
    const action = actionNamed(snapshot.registry, object, name);
    if (action.type !== type || action.target !== target) {
      throw new ObjectsmithError(
        'RESOURCE_CONFLICT',
        `"${name}" has just been changed. Try again.`,
      );
    }
    // Writes take this turn before their records, and the other order would deadlock with them.
    if (action.body?.capabilities?.includes('api.read')) {
      await takeReadersTurn(transaction, party ?? null);
    }
    const cause = requestCause(
      { kind: 'action', subject: invokedName(action.name), askedBy: caller.userId },
      request,
    );
    return admit(parts, { ...subject, action, caller, cause, transaction, snapshot });
  }

  if (type === 'flow') {
    const start = (): Promise<Json> => startFlow(parts, admitted, party, request);
    return receipt ? receipt.around(start) : start();
  }
  const key = randomUUID();
  const run = (keep?: Keep<Json>): Promise<Json> =>
    environment.write(
      async (transaction, snapshot) => {
        const value = await runScript(parts, await admitted(transaction, snapshot), key);
        return keep ? keep(transaction, value) : value;
      },
      { party },
    );
  return receipt ? receipt.once(run) : run();
}
