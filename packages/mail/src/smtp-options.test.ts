import { expect, it } from 'vitest';
import { smtpOptions } from './smtp-options.js';

it.each([
  ['smtp://mail.example:587', { requireTLS: true }],
  ['smtp://mail.example:25?ignoreTLS=true', {}],
  ['smtp://mail.example:25?ignoreTLS=false', { requireTLS: true }],
  ['smtp://localhost:25', { ignoreTLS: true }],
  ['smtp://[::1]:25', { ignoreTLS: true }],
  ['smtp://127.0.0.1:25?requireTLS=true', {}],
])('asks %s for %j', (url, tls) => expect(smtpOptions(url)).toEqual({ url, ...tls }));
