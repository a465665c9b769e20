// Stands in for `better-auth/crypto` in tests. Hashing is slow on purpose, and nearly every test
// signs in with one of two passwords, so those two are hashed once in each worker. The hashes are
// real ones at full cost, and any other password takes the whole way.
import crypto from 'node:crypto';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { remember } from '@objectsmith/core';
import { OPERATOR, PASSWORD } from './passwords.js';

const identity = createRequire(new URL('../../../identity/package.json', import.meta.url));
const real = await import(pathToFileURL(identity.resolve('better-auth/crypto')).href);

const isCommon = (password) => password === OPERATOR.password || password === PASSWORD;
const hashes = new Map();
const keys = new Map();

const { scrypt } = crypto;
crypto.scrypt = (...args) => {
  if (!isCommon(args[0])) return scrypt(...args);
  const done = args.pop();
  remember(keys, JSON.stringify(args), () => promisify(scrypt)(...args)).then(
    (key) => done(null, key),
    done,
  );
};
syncBuiltinESMExports();

export const { symmetricDecrypt } = real;

export function hashPassword(password) {
  const hash = () => real.hashPassword(password);
  return isCommon(password) ? remember(hashes, password, hash) : hash();
}
