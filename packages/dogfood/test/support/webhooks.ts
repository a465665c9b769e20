import { createHmac } from 'node:crypto';
import { expect } from 'vitest';
import { eventually } from './flows.js';

export const deliveriesOf = async (api, name, query = '') =>
  (await api.get(`/webhooks/${name}/deliveries?limit=1000&${query}`)).deliveries;

/** A webhook's deliveries, oldest first, once there are `count` and all have ended. */
export const endedDeliveries = (api, name, count) =>
  eventually(async () => {
    const deliveries = await deliveriesOf(api, name);
    expect(deliveries.filter(({ finishedAt }) => finishedAt)).toHaveLength(count);
    expect(deliveries).toHaveLength(count);
    return deliveries.reverse();
  });

export const isSignedWith = (secret, { headers, body }) =>
  headers['x-objectstack-signature'] ===
  `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;

/** Puts rows into the tables of webhooks, for the fixture of a format. */
export async function fillWebhooks(app) {
  const api = app.operator;
  await api.save('object', { name: 'parcel', fields: {} });
  // No host is allowed for it, so nothing is called.
  const webhook = { object: 'parcel', triggers: ['create'], url: app.url };
  await api.save('webhook', { ...webhook, name: 'tell', secret: 'signs-the-fixture' });
  await api.create('parcel', {});
  await endedDeliveries(api, 'tell', 1);
  // So that it is not swept, whenever the fixture is opened.
  app.sql("update sys_webhook_delivery set finished_at = '9999'");
}
