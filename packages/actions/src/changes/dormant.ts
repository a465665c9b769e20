import { dormantOnUpgrade } from '@objectsmith/engine';
import { widens } from '../definition/widens.js';

/** Keeps off what would give more than its caller's permissions do: actions of the system, and endpoints that are open to all. */
export const NOTE_DORMANT = dormantOnUpgrade((registry) => [
  ...registry.list('action').filter(({ body }) => {
    const name = typeof body.target === 'string' ? body.target : '';
    return widens(body, registry.served({ type: 'flow', name })?.body);
  }),
  ...registry.list('api').filter(({ body }) => body.authRequired === false),
]);
