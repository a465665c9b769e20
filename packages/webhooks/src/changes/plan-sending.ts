import type { Snapshot } from '@objectsmith/engine';
import { hostAndPort, willHold, type CredentialWarnings } from '@objectsmith/outbound';
import { credentialId, issueAt, type Issue } from '@objectsmith/spec';
import { armedWebhooks, type ArmedWebhook } from '../definition/armed-webhooks.js';
import { SIGNING_KEYS } from '../delivery/call-of.js';
import { WEBHOOK_CREDENTIALS } from '../tables.js';

/** The id of the table whose writes a webhook tells of, if it runs. A rename leaves that as it is. */
export function watchedBy(name: string, { registry, storage }: Snapshot): string | undefined {
  const webhook = armedWebhooks(registry).get(name);
  return webhook && storage.tableOf(webhook.object)?.id;
}

/** Says in a plan which records will start to go where, and whether they will arrive, and be signed. */
export function planSending(allowedHosts: readonly string[]): CredentialWarnings {
  return async ({ snapshot, store }, credentials, { next }) => {
    const warnings: Issue[] = [];
    for (const webhook of armedWebhooks(next.registry).values()) {
      const { name, object, triggers, url } = webhook;
      const before = armedWebhooks(snapshot.registry).get(name);
      const isNew =
        !before ||
        sendsMore(before, webhook) ||
        watchedBy(name, snapshot) !== watchedBy(name, next);
      const warn = (key: string, code: string, message: string): number =>
        warnings.push(issueAt({ type: 'webhook', name }, [key], code, message));
      const host = hostAndPort(new URL(url));
      if (isNew) {
        const message = `Records of "${object}" will be sent to ${host} on each ${triggers.join(', ')}: those of every organization, with all their fields except secrets.`;
        warn('url', 'sends_records', message);
      }
      if (isNew && !allowedHosts.includes(host)) {
        const message = `${host} is not listed in OS_HTTP_ALLOW, so each delivery fails until it is.`;
        warn('url', 'host_not_allowed', message);
      }
      if (!isNew && !credentials.some((each) => each.name === name)) continue;
      let isSigned = false;
      for (const key of SIGNING_KEYS) {
        const place = { name, slot: credentialId('', key) };
        isSigned ||= await willHold(WEBHOOK_CREDENTIALS, store, credentials, place);
      }
      if (!isSigned) {
        const message =
          'This webhook has no "secret" here, so its calls are not signed. Save it with one.';
        warn('secret', 'missing_credential', message);
      }
    }
    return warnings;
  };
}

function sendsMore(before: ArmedWebhook, { url, triggers }: ArmedWebhook): boolean {
  return before.url !== url || triggers.some((trigger) => !before.triggers.includes(trigger));
}
