import { present, remember } from '@objectsmith/core';
import { definitionOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { byName, LIMITS, type WebhookTrigger } from '@objectsmith/spec';
import { faultsOf, triggersOf } from './faults.js';

/** A webhook that runs, with its defaults filled in. */
export interface ArmedWebhook {
  name: string;
  packageId: string | null;
  object: string;
  triggers: WebhookTrigger[];
  url: string;
  method: string;
  headers: Record<string, string>;
  timeoutMs: number;
}

/** Why a webhook sends nothing, as a sentence, if it does not. */
export function whyOff(row: ItemRow, registry: Registry): string | undefined {
  const webhook = definitionOf(row, 'webhook');
  if (!webhook) return 'Its definition is malformed.';
  if (webhook.isActive === false) return 'It is switched off.';
  if (!registry.isEnabled(row.packageId)) return 'Its package is disabled.';
  const [fault] = faultsOf(webhook, row, registry);
  return fault?.message;
}

const known = new WeakMap<Registry, Map<string, ArmedWebhook>>();

/** The webhooks that run under a snapshot, by their names. */
export function armedWebhooks(registry: Registry): ReadonlyMap<string, ArmedWebhook> {
  return remember(known, registry, () => {
    const rows = registry.list('webhook').filter((row) => whyOff(row, registry) === undefined);
    return new Map(rows.sort(byName).map((row) => [row.name, arm(row)]));
  });
}

function arm(row: ItemRow): ArmedWebhook {
  const webhook = present(definitionOf(row, 'webhook'), 'the webhook');
  const { object, url, method = 'POST', headers = {}, timeoutMs = LIMITS.httpMs } = webhook;
  return {
    name: row.name,
    packageId: row.packageId,
    object: present(object, 'its object'),
    triggers: triggersOf(webhook),
    url: present(url, 'its address'),
    method: method.toUpperCase(),
    headers,
    timeoutMs: Math.min(timeoutMs, LIMITS.httpMs),
  };
}
