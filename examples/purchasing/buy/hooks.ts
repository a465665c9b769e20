import { defineHook } from '@objectsmith/spec';

/** Approvers may not create orders by hand, so this runs as the system. If it fails, the approval does too. */
export const placeOrder = defineHook({
  name: 'buy_place_order',
  object: 'buy_request',
  events: ['afterUpdate'],
  condition: 'status == "approved" && previous.status != "approved"',
  runAs: 'system',
  body: {
    language: 'js',
    capabilities: ['api.write'],
    source: 'await ctx.api.object("buy_order").insert({ request: ctx.result.id });',
  },
});

/** A draft can change, so what the manager said of an earlier version no longer counts. */
export const askAfresh = defineHook({
  name: 'buy_ask_afresh',
  object: 'buy_request',
  events: ['beforeUpdate'],
  condition: 'status == "submitted" && previous.status == "draft"',
  body: { language: 'js', source: 'ctx.input.manager_approval = null;' },
});
