const ALL = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };

export const ORDER = {
  name: 'order',
  sharingModel: 'public_read_write',
  fields: {
    name: { type: 'text' },
    sent: { type: 'boolean' },
    country: { type: 'select', options: [{ value: 'ch' }, { value: 'fr' }] },
    city: {
      type: 'select',
      options: [
        { value: 'bern', label: 'Bern', visibleWhen: "record.country == 'ch'" },
        {
          value: 'lyon',
          label: 'Lyon',
          visibleWhen: { dialect: 'cel', source: "country == 'fr'" },
        },
      ],
    },
    flags: {
      type: 'multiselect',
      options: [
        { value: 'gift' },
        { value: 'rush', visibleWhen: "'boss' in current_user.positions" },
      ],
    },
    extras: { type: 'composite' },
  },
  validations: [
    {
      type: 'json_schema',
      field: 'extras',
      schema: { properties: { floor: { type: 'integer' } } },
    },
  ],
};

export const ITEM = {
  name: 'item',
  sharingModel: 'controlled_by_parent',
  fields: {
    order: { type: 'master_detail', reference: 'order' },
    count: { type: 'number', readonlyWhen: 'parent.sent' },
    note: { type: 'text' },
  },
};

/** Fields and options that have conditions. Only a `boss` may rush an order. */
export const ORDERS = {
  id: 'com.test.orders',
  objects: [ORDER, ITEM],
  permissions: [{ name: 'buyer', objects: { order: ALL, item: ALL } }],
  positions: [{ name: 'boss', permissionSets: ['buyer'] }],
  views: [
    {
      name: 'order.public',
      object: 'order',
      viewKind: 'form',
      config: {
        sections: [{ fields: ['country', 'city', 'flags'] }],
        sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/order' },
      },
    },
  ],
};
