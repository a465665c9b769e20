import { ObjectsmithError, type Principal } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { userIn, type Snapshot } from '@objectsmith/engine';
import type { RouteAnswer, RouteBody } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { AutomationOptions } from '../automation-options.js';
import { RUNS, WAITS } from '../tables.js';
import { refusalToStart } from '../triggers/start-by-hand.js';
import { findRun, homesOf, type RunAddress } from '../watch/reach.js';
import { refuseWiderRun, widerRuns } from '../watch/wider-runs.js';
import { hiddenFields, type Viewpoint } from './hidden-fields.js';
import { forgetLastAnswer } from './refuse-repeat.js';
import { openScreen, screenFor, type StoredScreen } from './stored-screen.js';

const LISTED = 100;

/** The screens that wait for a user, as that user reads them. */
export class Screens {
  constructor(private readonly options: AutomationOptions) {}

  /** A flow that needs inputs to start is left to the actions that give them. */
  async list(caller: Principal): Promise<RouteAnswer<'listScreens'>> {
    const { environment, cipher } = this.options;
    const [access, { registry }] = [environment.accessOf(caller), environment.current];
    const flows = [...armedFlows(registry).values()].filter(
      (flow) =>
        flow.trigger.kind === 'manual' &&
        (flow.type === 'screen' || flow.nodes.some(({ type }) => type === 'screen')) &&
        !flow.variables?.some((each) => each.isInput && each.name === 'recordId') &&
        !refusalToStart(access, flow, registry),
    );
    const { organizationId = '' } = access.active ?? {};
    const { reader } = environment.database;
    const { rows } = await reader.table(WAITS).page(
      { organizationId, userId: caller.userId, answeredAt: null },
      {
        only: ['flow', 'runId', 'detail', 'createdAt'],
        orderBy: ['createdAt'],
        descending: true,
        limit: LISTED,
      },
    );
    const wider = await widerRuns(
      environment,
      reader,
      caller,
      rows.map(({ runId }) => runId),
    );
    return {
      flows: flows.map(({ name, label, description }) => ({ name, label, description })),
      waiting: rows.map((wait) => ({
        flow: wait.flow,
        label: registry.definition('flow', wait.flow)?.label,
        runId: wait.runId,
        title: wider.includes(wait.runId) ? undefined : openScreen(cipher, wait)?.screen.title,
        since: wait.createdAt,
      })),
    };
  }

  async get(caller: Principal, address: RunAddress): Promise<RouteAnswer<'getScreen'>> {
    const [{ environment }, { runId }] = [this.options, address];
    const { screen } = await this.#find(caller, address);
    const run = await environment.database.reader
      .table(RUNS)
      .first({ id: runId }, { only: ['work'] });
    if (run?.work?.lastAnswer) await forgetLastAnswer(environment, caller, runId, screen);
    return { runId, screen };
  }

  async states(
    caller: Principal,
    address: RunAddress,
    { inputs = {}, screenId }: RouteBody<'getScreenStates'>,
  ): Promise<RouteAnswer<'getScreenStates'>> {
    const stored = await this.#find(caller, address, screenId);
    const viewpoint = viewpointOf(this.options, caller, this.options.environment.current);
    return { hidden: hiddenFields(stored, inputs, viewpoint) };
  }

  async #find(caller: Principal, address: RunAddress, id?: string): Promise<StoredScreen> {
    const { environment } = this.options;
    const [store, snapshot] = [environment.database.reader, environment.current];
    await findRun(store, homesOf(environment, caller), address, {});
    await refuseWiderRun(environment, store, caller, address.runId);
    const stored = await screenFor(this.options, { store, snapshot }, address.runId, caller, id);
    if (stored) return stored;
    await refuseOthersScreen(store, address.runId, caller);
    throw new ObjectsmithError('RESOURCE_NOT_FOUND', 'This run does not wait at that screen.');
  }
}

/** Not even an admin sees or answers another's screen. */
export async function refuseOthersScreen(
  store: Store,
  runId: string,
  caller: Principal,
): Promise<void> {
  const where = { runId, nodeType: 'screen', answeredAt: null };
  const wait = await store.table(WAITS).first(where, { only: ['userId'] });
  if (!wait || wait.userId === caller.userId) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    'Only the user of a run can see and answer its screens.',
  );
}

export function viewpointOf(
  { environment }: AutomationOptions,
  caller: Principal,
  snapshot: Snapshot,
): Viewpoint {
  const access = environment.accessOf(caller, snapshot);
  const organizationId = access.active?.organizationId ?? null;
  const timeZone = environment.timeZones.of(organizationId);
  return { user: userIn(access, organizationId), now: new Date(), timeZone };
}
