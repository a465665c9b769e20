import { createContext } from 'react';

/** The organization of the record that is being edited. Its lookups can only point into that one. */
export const HomeContext = createContext<string | undefined>(undefined);
