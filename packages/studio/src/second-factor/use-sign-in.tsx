import { routeOfCode } from '@objectsmith/client';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { detailOf } from '../server/refusals.js';
import { CodeField } from './code-field.js';

interface SignIn {
  /** Gives `false` if the account turns out to need a code. */
  attempt: (password: string) => Promise<boolean>;
  /** Appears then, for as long as the address stays the same. */
  codeField: ReactNode;
}

/** Both steps of a sign-in, for one form. Each attempt begins with the password, so no challenge runs out while its user looks for the phone. */
export function useSignIn(email: string): SignIn {
  const [asked, setAsked] = useState<string>();
  const [code, setCode] = useState('');
  return {
    async attempt(password) {
      const challenge = await challengeFor(email, password);
      if (challenge === undefined) return true;
      if (asked !== email) {
        setAsked(email);
        setCode('');
        return false;
      }
      await api[routeOfCode(code)]({ body: { code, challenge } });
      return true;
    },
    codeField: asked === email && <CodeField value={code} onChange={setCode} />,
  };
}

/** Gives nothing if the password was enough. */
async function challengeFor(email: string, password: string): Promise<string | undefined> {
  try {
    await api.signIn({ body: { email, password } });
    return undefined;
  } catch (error) {
    const challenge = detailOf(error as Error, 'challenge');
    if (typeof challenge === 'string') return challenge;
    throw error;
  }
}
