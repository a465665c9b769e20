import type { IncomingHttpHeaders } from 'node:http';
import { remember } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';
import type { SignedIn } from '@objectsmith/identity';
import { wordingOf } from './library-of.js';
import { Wording } from './wording.js';

/** What a caller may do is worked out once for each caller object, so these are kept. */
const known = new WeakMap<Wording, WeakMap<SignedIn, SignedIn>>();

/** A request's caller, to whom rules speak in their language, and whose searches find options in it. */
export async function wordedCaller(
  environment: Environment,
  request: { caller: SignedIn; raw: { headers: IncomingHttpHeaders } },
): Promise<SignedIn> {
  const { caller } = request;
  const wording = await wordingOf(environment, request);
  if (wording === Wording.NONE) return caller;
  const { wordRule, wordOption } = wording;
  const callers = remember(known, wording, () => new WeakMap<SignedIn, SignedIn>());
  return remember(callers, caller, () => ({ ...caller, wordRule, wordOption }));
}
