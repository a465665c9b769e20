import { isRefusal } from '@objectsmith/core';
import { ROLE_PREFIX } from '@objectsmith/identity';
import { daysAgo } from '@objectsmith/jobs';
import type { Notice } from '@objectsmith/notifications';
import type { AutomationOptions } from '../automation-options.js';
import type { Setting } from '../run/actor.js';
import { ALARMS, type FlowRunRow } from '../tables.js';

type Scene = Pick<Setting, 'transaction' | 'snapshot'> & {
  run: Pick<FlowRunRow, 'id' | 'flow' | 'organizationId'>;
};

/** Tells an organization's admins that a flow has failed, at most once a day for each flow. It quotes no value. */
export async function tellOfFailure(options: AutomationOptions, scene: Scene): Promise<void> {
  const { flow, organizationId } = scene.run;
  if (organizationId === null) return;
  const [alarms, key] = [scene.transaction.table(ALARMS), { organizationId, flow }];
  await scene.transaction.takeTurn('flow alarms', organizationId);
  await alarms.delete({ ...key, at: daysAgo(1) });
  if (await alarms.first(key)) return;
  await alarms.insert([{ ...key, at: new Date().toISOString() }]);
  await send(options, scene, {
    organizationId,
    recipients: [`${ROLE_PREFIX}owner`, `${ROLE_PREFIX}admin`],
    content: {
      title: `The flow "${labelOf(scene)}" has failed`,
      body: 'Open its runs to see why, and to retry. You get this notice at most once a day for each flow.',
    },
    topic: 'flow_failed',
    severity: 'warning',
    actionUrl: `/flows/${flow}?failed`,
  });
}

/** Tells users that a run has come to a screen while they were not waiting for it. */
export async function tellOfScreen(
  options: AutomationOptions,
  scene: Scene,
  userIds: readonly string[],
): Promise<void> {
  const { id, flow, organizationId } = scene.run;
  if (organizationId === null || userIds.length === 0) return;
  await send(options, scene, {
    organizationId,
    recipients: userIds,
    content: { title: `"${labelOf(scene)}" is waiting for your input` },
    topic: 'flow_screen',
    actionUrl: `/tasks?flow=${flow}&run=${id}`,
  });
}

function labelOf({ run: { flow }, snapshot }: Scene): string {
  return snapshot.registry.definition('flow', flow)?.label ?? flow;
}

/** The run's own notices may have used up what one transaction can send. */
async function send(options: AutomationOptions, scene: Scene, notice: Notice): Promise<void> {
  try {
    await options.notifier.send(scene, notice);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    options.logger.error({ err: error, runId: scene.run.id }, 'Cannot tell of a run.');
  }
}
