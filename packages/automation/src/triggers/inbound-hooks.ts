import { isWalled, ObjectsmithError, present } from '@objectsmith/core';
import { AttemptLimiter, organizationNamed } from '@objectsmith/identity';
import { isSigned, SIGNATURE_HEADER } from '@objectsmith/outbound';
import type { JsonObject, RouteAnswer, RouteParams } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { AutomationOptions } from '../automation-options.js';
import { startOf } from '../definition/flow-trigger.js';
import { newRun, queueRuns } from '../queue/run-queue.js';
import { secretInputs, withParams } from '../run/secret-inputs.js';

const PER_MINUTE = { refused: 30, accepted: 1200 };

/** What a sender sent. The body is read only once its signature holds. */
export interface Delivery {
  address: string;
  headers: Record<string, string | string[] | undefined>;
  bytes: Uint8Array;
  body(): JsonObject;
}

/** Queues runs for signed requests from other systems. */
export class InboundHooks {
  readonly #limiter = new AttemptLimiter();

  constructor(private readonly options: AutomationOptions) {}

  async receive(
    { flow: name, hookId }: RouteParams<'receiveFlowHook'>,
    delivery: Delivery,
  ): Promise<RouteAnswer<'receiveFlowHook'>> {
    const { environment, jobs, vault, logger } = this.options;
    const { reader } = environment.database;
    // Only refusals count against an address, so a stranger cannot use up a sender's share.
    const forgive = this.#admit(`address ${delivery.address}`, PER_MINUTE.refused);
    const flow = armedFlows(environment.current.registry).get(name);
    if (flow?.trigger.kind !== 'inbound' || flow.trigger.hookId !== hookId) {
      throw new ObjectsmithError('RESOURCE_NOT_FOUND', 'There is no such hook.');
    }
    const start = present(startOf(flow), 'the start node');
    const held = await vault.read(reader, name, start.id);
    if (held instanceof Error) logger.error({ flow: name }, held.message);
    const secret = held instanceof Error ? undefined : held.keys.get('secret');
    const signature = String(delivery.headers[SIGNATURE_HEADER]);
    if (secret === undefined || !isSigned(secret, delivery.bytes, signature)) {
      const message = `Sign the body with the flow's secret, as "${SIGNATURE_HEADER}: sha256=<hex HMAC>".`;
      throw new ObjectsmithError('UNAUTHENTICATED', message);
    }
    forgive?.();
    this.#admit(`flow ${name}`, PER_MINUTE.accepted);

    const { posture, defaultOrganizationId } = environment.tenancy;
    const organizationId = isWalled(posture)
      ? await organizationNamed(reader, flow.trigger.organization ?? '')
      : defaultOrganizationId;
    if (organizationId === undefined) {
      const message = `The start node of "${name}" names no existing "organization" to run in.`;
      throw new ObjectsmithError('FLOW_DISABLED', message);
    }
    const run = withParams(
      this.options.cipher,
      newRun(flow, { trigger: 'inbound', organizationId }),
      delivery.body(),
      secretInputs(name, environment.current.registry),
    );
    await environment.database.transaction((transaction) => queueRuns(jobs, transaction, [run]), {
      party: organizationId,
    });
    return { accepted: true, runId: run.id };
  }

  #admit(key: string, limit: number): (() => void) | undefined {
    return this.options.rateLimit ? this.#limiter.admit([[key, limit]]) : undefined;
  }
}
