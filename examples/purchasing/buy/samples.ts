import { defineSeed } from '@objectsmith/spec';

// Samples are inserted once: after that, a request may have been submitted, and its lines frozen.
export const samples = [
  defineSeed({
    object: 'buy_supplier',
    externalId: 'name',
    mode: 'ignore',
    records: [
      { name: 'Zinc Tools', email: 'sales@zinc.example' },
      { name: 'Émile Papier', email: 'ventes@emile.example' },
      { name: 'de Vries Meubels', blocked: true },
    ],
  }),
  defineSeed({
    object: 'buy_budget',
    externalId: 'name',
    mode: 'ignore',
    records: [
      { name: 'Office', amount: 500 },
      { name: 'Workshop', amount: 4000 },
    ],
  }),
  defineSeed({
    object: 'buy_request',
    externalId: 'title',
    mode: 'ignore',
    records: [
      { title: 'Paper for the spring', budget: 'Office', supplier: 'Émile Papier' },
      { title: 'A second drill', budget: 'Workshop', supplier: 'Zinc Tools' },
    ],
  }),
  defineSeed({
    object: 'buy_line',
    externalId: 'item',
    mode: 'ignore',
    records: [
      { request: 'Paper for the spring', item: 'A4, box', quantity: 12, price: 24.9 },
      { request: 'Paper for the spring', item: 'Envelopes', quantity: 3, price: 6.1 },
      { request: 'A second drill', item: 'Pillar drill', price: 1290 },
    ],
  }),
];
