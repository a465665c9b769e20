import { parseUrl } from '@objectsmith/outbound';
import type { ItemRow, Registry } from '@objectsmith/registry';
import {
  didYouMean,
  own,
  WebhookTriggerSchema,
  type WebhookDefinition,
  type WebhookTrigger,
} from '@objectsmith/spec';

/** What keeps a webhook from running, at one of its keys. No message quotes its address, which may hold a token. */
export interface Fault {
  key: string;
  message: string;
}

const TAKES = {
  method: 'POST, PUT, PATCH, DELETE or GET',
  headers: 'an object whose values are texts',
  timeoutMs: 'a whole number above 0',
  isActive: 'true or false',
};

/** The triggers of a webhook that mean something here. */
export function triggersOf({ triggers = [] }: WebhookDefinition): WebhookTrigger[] {
  return WebhookTriggerSchema.options.filter((trigger) => triggers.includes(trigger));
}

export function* faultsOf(
  webhook: WebhookDefinition,
  { body }: ItemRow,
  registry: Registry,
): Generator<Fault> {
  const { object, url } = webhook;
  if (object === undefined || object.startsWith('sys_')) {
    yield { key: 'object', message: 'Name one of the app\'s own objects in "object".' };
  } else if (!registry.object(object)) {
    const known = registry.list('object').map(({ name }) => name);
    yield { key: 'object', message: `There is no object "${object}".${didYouMean(object, known)}` };
  }
  if (triggersOf(webhook).length === 0) {
    yield { key: 'triggers', message: '"triggers" takes a list of create, update and delete.' };
  }
  if (!parseUrl(url ?? '')) {
    yield { key: 'url', message: '"url" takes an http or https address without a user name.' };
  }
  // The schema reads a value that a key does not take as none.
  for (const [key, takes] of Object.entries(TAKES)) {
    if (own(body, key) !== undefined && own<unknown>(webhook, key) === undefined) {
      yield { key, message: `"${key}" takes ${takes}.` };
    }
  }
}
