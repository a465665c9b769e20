import type { Cipher } from '@objectsmith/feature';
import type { Json } from '@objectsmith/spec';
import { RunFailure } from './signals.js';

/** A value as a run stores it where it may hold a secret. */
export function seal(cipher: Cipher, value: Json, runId: string): string {
  return cipher.seal(JSON.stringify(value), runId);
}

export function unseal(cipher: Cipher, sealed: string, runId: string): Json {
  const text = cipher.open(sealed, runId);
  if (typeof text === 'string') return JSON.parse(text) as Json;
  throw new RunFailure('What this run was given is stored under another OS_SECRET.');
}
