import { expect, it } from 'vitest';
import { modelOf } from '../fields/model.js';
import { plainWords, vocabularyOf } from './plain-words.js';

const ticket = modelOf({
  name: 'desk_ticket',
  label: 'Ticket',
  fields: { status: { type: 'select', options: [{ value: 'new', label: 'Unread' }] } },
});
const vocabulary = new Map([...vocabularyOf([ticket], ticket), ['dateOrder', '“Dates”']]);

it.each([
  ['At index 3: "status" cannot be "new".', 'Status cannot be “Unread”.'],
  [
    'You cannot edit records of "desk_ticket" without "allowEdit".',
    'You cannot edit records of Ticket.',
  ],
  ['"01/02" is unclear. Set "dateOrder" to dmy or mdy.', '"01/02" is unclear. Set “Dates”.'],
  ['It is "constructor".', 'It is "constructor".'],
])('rewords %s', (message, plain) => expect(plainWords(message, vocabulary)).toBe(plain));
