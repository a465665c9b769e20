import { expect, test } from 'vitest';
import { redactorOf } from './redactor-of.js';

const redact = redactorOf([
  { id: '1', name: 'Al', email: 'al+a@x.example' },
  { id: '2', name: 'Zoë (HR)', email: 'zoe@x.example' },
]);

test.each([
  ['Al asked AL+A@x.example.', '(erased) asked (erased).'],
  ['Always, Alé and Hal', 'Always, Alé and Hal'],
  ['From Zoë (HR), not zoe@xxexample', 'From (erased), not zoe@xxexample'],
])('%s', (text, expected) => expect(redact(text)).toBe(expected));
