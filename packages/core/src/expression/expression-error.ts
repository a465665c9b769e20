/** An expression that cannot be read, checked or worked out. Callers say where it stands. */
export class ExpressionError extends Error {
  override readonly name = 'ExpressionError';
  /** The message for someone who may not see the values that the expression has read. */
  readonly withoutValues: string;

  constructor(message: string, options?: ErrorOptions & { withoutValues?: string }) {
    super(message, options);
    this.withoutValues = options?.withoutValues ?? message;
  }
}

/** An evaluation that was stopped at its limit. */
export class ExpressionLimit extends ExpressionError {}

/** Runs a step on an author's expression, and gives its fault in place of throwing it. */
export function expressionFault(step: () => unknown): string | undefined {
  try {
    step();
    return undefined;
  } catch (error) {
    if (error instanceof ExpressionError) return error.message;
    throw error;
  }
}
