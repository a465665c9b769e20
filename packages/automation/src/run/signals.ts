import { ExpressionError, isRefusal } from '@objectsmith/core';
import type { HttpCall } from '../http/call-out.js';

/** A node could not do its work. Trying again would end the same way; a fault edge can catch it. */
export class NodeFailure extends Error {}

/** The run must end, and no fault edge catches that. */
export class RunFailure extends Error {}

/** The run stops here until a call, which no transaction waits for, has been made. */
export class Pause extends Error {
  constructor(readonly call: HttpCall) {
    super('Waiting for a call');
  }
}

/** Whether an error is the flow's or its data's, as opposed to the server's. */
export function isNodeFailure(error: unknown): error is Error {
  return error instanceof NodeFailure || error instanceof ExpressionError || isRefusal(error);
}
