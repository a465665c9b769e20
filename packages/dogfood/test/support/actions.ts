export const script = (name, source, more = {}) => ({
  name,
  objectName: 'order',
  body: { language: 'js', source, capabilities: ['api.read', 'api.write'] },
  ...more,
});

/** The source of a body that gives its record some values. */
export const setting = (values) =>
  `await ctx.api.object('order').update({ id: ctx.recordId, ${values} });`;

export const ORDER = {
  name: 'order',
  label: 'Order',
  pluralLabel: 'Orders',
  fields: {
    name: { type: 'text' },
    status: {
      type: 'select',
      label: 'Status',
      options: [
        { value: 'open', label: 'Open', default: true },
        { value: 'sent', label: 'Sent' },
      ],
    },
    held: { type: 'boolean' },
    meta: { type: 'json' },
    slip: { type: 'file' },
    firm: { type: 'lookup', reference: 'firm' },
  },
};

export const FIRM = {
  name: 'firm',
  label: 'Firm',
  fields: { name: { type: 'text' }, blocked: { type: 'boolean' } },
};

export const WORK = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };

/** For the fixture of a format: an action of the system, as an upgrade leaves it. */
export async function fillActions(app) {
  const body = { language: 'js', source: 'return 1' };
  await app.operator.save('action', { name: 'asleep', runAs: 'system', body });
  app.sql("insert into sys_dormant_item (type, name) values ('action', 'asleep')");
}
