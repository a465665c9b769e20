import { expect, it } from 'vitest';
import { parseServerUrl } from './server-address.js';

it.each([
  ['postgres://u@localhost/app', undefined],
  ['postgres://u@LOCALHOST/app', undefined],
  ['mysql://u@127.8.0.1/app', undefined],
  ['mysql://u@[::1]/app', undefined],
  ['postgres://u@[::ffff:127.0.0.1]/app', undefined],
  ['postgres://u@db.example.com/app', 'verify-full'],
  ['mysql://u@db/app', 'verify-full'],
  ['postgres://u@192.0.2.1/app', 'verify-full'],
  ['postgres://u@127.0.0.1.example.com/app', 'verify-full'],
  ['postgres://u@localhost.example.com/app', 'verify-full'],
  ['postgres://u@db.example.com/app?sslmode=require', 'require'],
  ['mysql://u@192.0.2.1/app?sslmode=disable', undefined],
])('gives %s the TLS mode %s', (url, mode) => {
  expect(parseServerUrl(url).tls?.mode).toBe(mode);
});

it.each([
  ['postgres://u@localhost/app?sslmode=verify-ca', /needs "sslrootcert/],
  ['mysql://u@db.example.com/app?sslmode=verify-ca', /needs "sslrootcert/],
  ['postgres://u@db/app?sslmode=verify-ca&sslrootcert=/dev/null', /is empty/],
  ['mysql://u@192.0.2.1/app', /needs a host name.*sslmode=verify-ca.*sslmode=disable/],
])('refuses %s, and says what to write', (url, message) => {
  expect(() => parseServerUrl(url)).toThrow(message);
});
