import { expect, it } from 'vitest';
import { addressOf, nameOf } from './address-of.js';

function outcome(email, isVerified, provider = {}) {
  try {
    return addressOf(
      { domains: ['a.example'], trustEmail: false, ...provider },
      { email, isVerified },
    );
  } catch (error) {
    return error.failure;
  }
}

it.each([
  ['Kim@A.example', true, {}, 'kim@a.example'],
  ['kim@b.example', true, { domains: ['*'] }, 'kim@b.example'],
  ['kim@a.example', undefined, { trustEmail: true }, 'kim@a.example'],
  ['kim@a.example', undefined, {}, 'email_not_verified'],
  ['kim@a.example', false, { trustEmail: true }, 'email_not_verified'],
  ['kim@mail.a.example', true, {}, 'domain_not_allowed'],
  ['kim@nota.example', true, {}, 'domain_not_allowed'],
  ['\u212Aim@a.example', true, {}, 'email_not_found'],
  ['kim@a.example ', true, {}, 'email_not_found'],
  ['kim@b.example@a.example', true, {}, 'email_not_found'],
  [['kim@a.example'], true, {}, 'email_not_found'],
  [undefined, true, {}, 'email_not_found'],
])('takes %j, verified %s, with %j as %s', (email, isVerified, provider, expected) => {
  expect(outcome(email, isVerified, provider)).toBe(expected);
});

it.each([
  [' Kim\0Lee\n', 'Kim Lee'],
  ['😀'.repeat(300), '😀'.repeat(100)],
  [' ', 'kim@a.example'],
  [{ given: 'Kim' }, 'kim@a.example'],
])('makes a name that every database stores (%#)', (name, expected) => {
  expect(nameOf({ name }, 'kim@a.example')).toBe(expected);
});
