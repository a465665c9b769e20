import { routeOfCode } from '@objectsmith/client';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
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
      const answer = await api.signIn({ body: { email, password } });
      if (!('challenge' in answer)) return true;
      if (asked !== email) {
        setAsked(email);
        setCode('');
        return false;
      }
      await api[routeOfCode(code)]({ body: { code, challenge: answer.challenge } });
      return true;
    },
    codeField: asked === email && <CodeField value={code} onChange={setCode} />,
  };
}
