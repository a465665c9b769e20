import type { Principal } from '@objectsmith/core';
import { confinedTo, type Judged } from '@objectsmith/engine';
import {
  coversRoute,
  scopeOfAction,
  toJson,
  type ActionOffer,
  type OfferState,
} from '@objectsmith/spec';
import { armedActions, GLOBAL, type ArmedAction } from '../definition/armed-actions.js';
import { opensFlow } from '../definition/widens.js';
import type { Parts } from '../parts.js';
import { lackedCapability, stateOf } from './standing.js';

/** How each of an object's actions stands for a caller, by the checks that an invocation meets. One that is hidden everywhere is left out. */
export async function listOffers(
  { engine, environment, runs }: Parts,
  caller: Principal,
  object: string,
  recordIds: readonly string[],
): Promise<ActionOffer[]> {
  const records = engine.records(caller);
  const actions = armedActions(environment.current.registry, object);
  const conditions = actions.flatMap((action) => Object.values(action.conditions));
  const judged = object === GLOBAL ? [] : [...(await records.judge(object, recordIds, conditions))];
  const active = environment.accessOf(caller).active?.organizationId;

  function standing(action: ArmedAction, each: Judged): OfferState {
    const home = each.organizationId ?? active;
    if (home === undefined) return 'hidden';
    const user = confinedTo(caller, home);
    const mayRun =
      coversRoute(caller.key, scopeOfAction(action)) &&
      lackedCapability(action, environment.accessOf(user)) === undefined &&
      (action.type !== 'flow' || runs.mayStart(user, action.target ?? '', opensFlow(action)));
    return mayRun ? stateOf(action, each) : 'hidden';
  }

  const offers: ActionOffer[] = [];
  for (const action of actions) {
    const { name, inputs, needsRecord, takesSelection, widens } = action;
    const state = needsRecord ? 'hidden' : standing(action, records.judgeAlone());
    const states = judged.map(([id, each]) => [id, standing(action, each)] as const);
    if (state === 'hidden' && states.every(([, each]) => each === 'hidden')) continue;
    if (widens && environment.current.registry.isDormant({ type: 'action', name })) continue;
    const params = inputs.map(toJson);
    offers.push({
      name,
      params,
      needsRecord,
      takesSelection,
      state,
      records: Object.fromEntries(states),
    });
  }
  return offers;
}
