import { ExpressionError, ExpressionLimit, isRefusal } from '@objectsmith/core';
import { isFromHook } from '@objectsmith/engine';

/** A node could not do its work. Trying again would end the same way; a fault edge can catch it. */
export class NodeFailure extends Error {}

/** The run must end, and no fault edge catches that. */
export class RunFailure extends Error {}

/** The run ends, and nothing has gone wrong. */
export class RunCancelled extends RunFailure {}

/** A replay has taken another way than the run did. */
export class Astray extends RunFailure {
  constructor() {
    super('What it did before it waited no longer fits the flow and its objects.');
  }
}

/** A node has more work than it may take. */
export class NodeLimit extends NodeFailure {}

/** The run has had all that it may take. */
export class RunLimit extends RunFailure {}

/** Whether an error is the flow's or its data's, as opposed to the server's. */
export function isNodeFailure(error: unknown): error is Error {
  return error instanceof NodeFailure || error instanceof ExpressionError || isRefusal(error);
}

/** Whether a failure comes from a limit of this runtime, and not from anything that the flow means. */
export function isLimit(error: unknown): boolean {
  return (
    error instanceof NodeLimit ||
    error instanceof RunLimit ||
    error instanceof ExpressionLimit ||
    isFromHook(error, 'hook_failed')
  );
}
