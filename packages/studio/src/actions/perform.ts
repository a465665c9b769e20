import { ApiError } from '@objectsmith/client';
import {
  actionAddress,
  type ErrorAnswer,
  type FlowResult,
  type JsonObject,
} from '@objectsmith/spec';
import { idOf } from '../fields/model.js';
import { api, client, send } from '../server/client.js';
import { asText, memberOf } from '../text/json.js';
import { t } from '../words/t.js';
import { GLOBAL, type Placed } from './use-offers.js';

/** What has come of an action. */
export interface Performed {
  /** How far a flow has come. */
  run?: FlowResult;
  /** Present if it has written records. */
  changeId?: string | undefined;
  /** What a `url` action opens. */
  link?: URL;
}

/** Does what an action does, once its params are known. */
export async function perform(placed: Placed, given: JsonObject): Promise<Performed> {
  const { action, model, on, isSelection, takesSelection } = placed;
  const ids = on.map(idOf);
  const params = isSelection && takesSelection ? { ...given, _selectedIds: ids } : given;
  if (action.type === 'url') return { link: await addressOf(placed, params) };
  if (action.type === 'api') return callEndpoint(placed, params);
  let changeId: string | undefined;
  const answer = await client.actions.invoke(model?.name ?? GLOBAL, action.name, {
    params,
    ...(isSelection && !takesSelection ? { recordIds: ids } : { recordId: onlyId(placed) }),
    onChange: (id) => (changeId = id),
  });
  if (action.type !== 'flow') return { changeId };
  return { run: answer as unknown as FlowResult, changeId: await ifStored(changeId) };
}

/** A flow's answer names a change before it is known whether there is one that this user could undo. */
async function ifStored(id: string | undefined): Promise<string | undefined> {
  const found = id === undefined ? undefined : await api.getChange({ id }).catch(() => undefined);
  return found?.change.id;
}

function onlyId({ on: [only, ...others] }: Placed): string | undefined {
  return only && others.length === 0 ? idOf(only) : undefined;
}

async function addressOf(placed: Placed, params: JsonObject): Promise<URL> {
  const { action, model } = placed;
  const id = onlyId(placed);
  // A row holds only the fields that its list shows.
  const readsRecord = model && id !== undefined && action.target?.includes('{record.');
  const record = readsRecord ? await client.records(model.name).get(id) : {};
  const address = actionAddress(action, location.origin, ({ of, name }) => {
    const value = of === 'recordId' ? id : memberOf(of === 'record' ? record : params, name);
    return (Array.isArray(value) ? value : [value]).map(asText).join(',');
  });
  if (address) return address;
  throw new Error(t('With these values, the action leads to no address that Studio may open.'));
}

async function callEndpoint(placed: Placed, params: JsonObject): Promise<Performed> {
  const { method = 'POST', recordIdParam, bodyExtra } = placed.action;
  const [address, id] = [await addressOf(placed, params), onlyId(placed)];
  const values: JsonObject = {
    ...params,
    ...(recordIdParam && id && { [recordIdParam]: id }),
    ...bodyExtra,
  };
  const hasBody = method !== 'GET' && method !== 'DELETE';
  for (const [name, value] of hasBody ? [] : Object.entries(values)) {
    address.searchParams.set(name, asText(value));
  }
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const response = await send(address.href, {
    method,
    // Not even by a redirect does it leave this origin.
    mode: 'same-origin',
    body: hasBody ? JSON.stringify(values) : undefined,
    headers: { 'content-type': 'application/json', 'idempotency-key': key },
  });
  if (response.ok) return { changeId: response.headers.get('x-change-id') ?? undefined };
  const isJson = response.headers.get('content-type')?.includes('json');
  const { error } = (isJson ? await response.json() : {}) as Partial<ErrorAnswer>;
  const { code = 'INTERNAL_ERROR', message = response.statusText, details } = error ?? {};
  throw new ApiError(code, response.status, message, details);
}
