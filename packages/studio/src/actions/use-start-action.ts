import { createContext, use } from 'react';
import type { Placed } from './use-offers.js';

export const StartActionContext = createContext<(placed: Placed) => void>(() => undefined);

/** Starts an action: at once, or with the dialog that it needs. */
export function useStartAction(): (placed: Placed) => void {
  return use(StartActionContext);
}
