import { causesOf, type Cause } from '@objectsmith/engine';
import type { FlowChain } from '../tables.js';

/** The cause of what a run writes. */
export interface FlowCause extends Cause {
  kind: 'flow';
  chain: FlowChain;
}

/** The runs that led to a write, if any did. */
export function chainOf(cause: Cause): FlowChain | undefined {
  return causesOf(cause).find((each): each is FlowCause => each.kind === 'flow')?.chain;
}
