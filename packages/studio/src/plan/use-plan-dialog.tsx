import { useState, type ReactNode } from 'react';
import type { Change } from './change.js';
import { PlanDialog } from './plan-dialog.js';

/** The plan dialog of a screen, and the way to open it on a change. */
export function usePlanDialog(): [ReactNode, (change: Change) => void] {
  const [change, setChange] = useState<Change>();
  return [change && <PlanDialog change={change} onClose={() => setChange(undefined)} />, setChange];
}
