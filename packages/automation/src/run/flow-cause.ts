import { causesOf, type Cause } from '@objectsmith/engine';
import type { FlowChain } from '../tables.js';

/** The cause of what a run writes. */
export interface FlowCause extends Cause {
  kind: 'flow';
  runId: string;
  chain: FlowChain;
  /** It starts none of the flows in its chain again. */
  sparesChain?: true;
}

/** The runs that led to a write, if any did. */
export function chainOf(cause: Cause): FlowChain | undefined {
  return flowCauseOf(cause)?.chain;
}

/** The run that has made a write, itself or by way of a hook or a cascade. */
export function runIdOf(cause: Cause): string | undefined {
  return flowCauseOf(cause)?.runId;
}

/** The flows that a write must not start. */
export function sparedBy(cause: Cause): readonly string[] {
  const own = flowCauseOf(cause);
  return own?.sparesChain ? own.chain.flows : [];
}

function flowCauseOf(cause: Cause): FlowCause | undefined {
  return causesOf(cause).find((each): each is FlowCause => each.kind === 'flow');
}
