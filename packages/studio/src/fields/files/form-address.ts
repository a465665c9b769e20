import { createContext } from 'react';

/** The public form that is being filled in. Its visitor uploads through that, and can download nothing. */
export const FormAddressContext = createContext<
  { slug: string; org: string | undefined } | undefined
>(undefined);
