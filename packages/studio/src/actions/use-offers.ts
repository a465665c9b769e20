import {
  LIMITS,
  type ActionDefinition,
  type ActionLocation,
  type ActionOffer,
  type JsonObject,
  type OfferState,
} from '@objectsmith/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { idOf, type Model } from '../fields/model.js';
import { api } from '../server/client.js';
import { listItems } from '../server/metadata-queries.js';
import { useWorkspace } from '../session/workspace.js';
import { memberOf } from '../text/json.js';
import { looksOf, type Looks } from './looks.js';

/** What stands in a route for the object of an action that has none. */
export const GLOBAL = 'global';

/** An action, as the server offers it to this user. */
export interface Offer extends ActionOffer, Looks {
  action: ActionDefinition;
  /** Absent for a global one. */
  model: Model | undefined;
}

/** An offer in one place of a screen, with the records that it would run on there. */
export interface Placed extends Offer {
  on: readonly JsonObject[];
  isSelection: boolean;
}

/** The actions of an object, or without one the global ones. One request judges them for all of the records. */
export function useOffers(model: Model | undefined, records: readonly JsonObject[] = []): Offer[] {
  const isViewing = useWorkspace().viewer !== undefined;
  const { data: all = [] } = useQuery({
    queryKey: ['actions'],
    queryFn: () => listItems('action'),
    staleTime: 60_000,
  });
  const own = isViewing ? [] : all.filter(({ objectName }) => objectName === model?.name);
  const [object, recordIds] = [model?.name ?? GLOBAL, records.slice(0, LIMITS.records).map(idOf)];
  const { data = [] } = useQuery({
    queryKey: ['offers', object, recordIds],
    queryFn: async () => (await api.listActions({ object, body: { recordIds } })).actions,
    enabled: own.length > 0,
    placeholderData: keepPreviousData,
    meta: { live: true },
  });
  return data.flatMap((offer) => {
    const action = own.find(({ name }) => name === offer.name);
    return action ? { ...offer, ...looksOf(action), action, model } : [];
  });
}

/** The offers for one record, in one location. */
export function forRecord(
  offers: readonly Offer[],
  location: ActionLocation,
  record: JsonObject,
): Placed[] {
  const there = offers.filter((offer) => isAt(offer, location));
  return there.flatMap((offer) => placed(offer, [record], offer.takesSelection));
}

/** Those that stand above a list, or on the home page, and need no record. */
export function forNoRecord(offers: readonly Offer[]): Placed[] {
  return offers
    .filter((offer) => !offer.model || (isAt(offer, 'list_toolbar') && !offer.takesSelection))
    .filter(({ state, action }) => state !== 'hidden' && action.locations?.length)
    .map((offer) => ({ ...offer, on: [], isSelection: false }));
}

/** Whether an action is written for a selection, or is a script for a row, which then runs for each. */
export function suitsSelection(offer: Offer): boolean {
  const isForRows = isAt(offer, 'list_item') || (isAt(offer, 'list_toolbar') && offer.needsRecord);
  return offer.takesSelection || (isForRows && (offer.action.type ?? 'script') === 'script');
}

/** The offers that fit every one of some ticked records. */
export function forSelection(offers: readonly Offer[], records: readonly JsonObject[]): Placed[] {
  const suited = records.length > 0 ? offers.filter(suitsSelection) : [];
  return suited.flatMap((offer) => placed(offer, records, true));
}

export function isAt({ action }: Offer, location: ActionLocation): boolean {
  return action.locations?.includes(location) === true;
}

function placed(offer: Offer, on: readonly JsonObject[], isSelection: boolean): Placed[] {
  const states = on.map((record) => memberOf(offer.records, idOf(record)) ?? 'hidden');
  const state: OfferState = states.includes('disabled') ? 'disabled' : 'enabled';
  return states.includes('hidden') ? [] : [{ ...offer, state, on, isSelection }];
}
