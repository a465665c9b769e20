import type { Principal } from '@objectsmith/core';
import type { Handlers } from '@objectsmith/feature';
import type { AUTOMATION_ROUTES, FlowResult, RouteBody } from '@objectsmith/spec';
import type { AutomationOptions } from './automation-options.js';
import type { FlowRoutes } from './flow-handlers.js';
import { FlowRuns } from './flow-runs.js';
import { Screens } from './screens/screens.js';
import { resumeRun } from './waits/resume-run.js';
import { cancelRun } from './watch/cancel-run.js';
import { FlowList } from './watch/flow-list.js';
import { retryRun } from './watch/retry-run.js';
import { RunLog } from './watch/run-log.js';

type Routes = Exclude<keyof typeof AUTOMATION_ROUTES, 'receiveFlowHook' | FlowRoutes>;

/** The routes by which users start, answer and watch runs. */
export function runHandlers(options: AutomationOptions): Handlers<Routes> {
  const { environment, engine } = options;
  const [flows, log] = [new FlowList(environment), new RunLog(environment)];
  const [runs, screens] = [new FlowRuns(options), new Screens(options)];
  async function trigger(
    caller: Principal,
    name: string,
    { params = {}, objectName: object, recordId: id }: RouteBody<'triggerFlow'>,
  ): Promise<FlowResult> {
    if (object === undefined || id === undefined) return runs.start(caller, name, { params });
    const record = await engine.records(caller).get(object, id);
    const subject = { object, id };
    return runs.start(caller, name, { params: { ...params, ...record, recordId: id }, subject });
  }
  return {
    listFlows: ({ caller }) => flows.list(caller),
    getFlowStatus: () => flows.status(),
    getFlow: ({ caller, params }) => flows.get(caller, params.name),
    listFlowRuns: ({ caller, params, query }) => log.list(caller, params.name, query),
    listRecordRuns: ({ caller, query }) => log.list(caller, undefined, query),
    getFlowRun: ({ caller, params }) => log.get(caller, params),
    listScreens: ({ caller }) => screens.list(caller),
    getScreen: ({ caller, params }) => screens.get(caller, params),
    getScreenStates: ({ caller, params, body }) => screens.states(caller, params, body),
    triggerFlow: ({ caller, params, body }) => trigger(caller, params.name, body),
    triggerFlowByName: ({ caller, params, body }) => trigger(caller, params.name, body),
    resumeRun: ({ caller, params, body, receipt }) =>
      resumeRun(options, caller, params, { body, isKeyed: receipt !== undefined }),
    retryRun: ({ caller, params }) => retryRun(options, caller, params),
    cancelRun: ({ caller, params }) => cancelRun(options, caller, params),
  };
}
