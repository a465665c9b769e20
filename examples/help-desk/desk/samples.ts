import { defineSeed, type JsonObject } from '@objectsmith/spec';

const inDays = (days: number): JsonObject => ({ dialect: 'cel', source: `daysFromNow(${days})` });

export const samples = [
  defineSeed({
    object: 'desk_ticket',
    externalId: 'subject',
    records: [
      {
        subject: 'Labels print blank',
        status: 'open',
        priority: 'urgent',
        account: 'Harbour Freight',
        contact: 'ines@harbour.example',
        due: inDays(-1),
      },
      {
        subject: 'Add a second depot',
        status: 'new',
        priority: 'low',
        account: 'Harbour Freight',
        contact: 'tom@harbour.example',
        due: inDays(10),
      },
      {
        subject: 'Till loses its connection',
        status: 'waiting',
        account: 'Maple Grocers',
        contact: 'mei@maple.example',
        due: inDays(2),
      },
      {
        subject: 'Charged twice in March',
        status: 'solved',
        account: 'Quill Software',
        contact: 'jonas@quill.example',
        due: inDays(-6),
        resolution: 'Refunded the second charge.',
        refund: 49.9,
      },
    ],
  }),
  defineSeed({
    object: 'desk_note',
    externalId: ['ticket', 'body'],
    records: [
      { ticket: 'Labels print blank', body: 'Happens on the thermal printers only.', minutes: 20 },
      { ticket: 'Labels print blank', body: 'Sent a new driver to try.', minutes: 15 },
      { ticket: 'Till loses its connection', body: 'Asked for the router log.', minutes: 10 },
    ],
  }),
];
