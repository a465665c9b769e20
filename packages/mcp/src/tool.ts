import type { Operation } from '@objectsmith/core';
import type { RouteId } from '@objectsmith/spec';
import { z } from 'zod';
import type { Api } from './api.js';

interface About {
  name: string;
  title: string;
  /** For a model that knows nothing else of this app. */
  description: string;
  /** The route that does its work. What the ledger asks for there decides who is offered the tool. */
  route: RouteId;
  /** How far it goes with a route that can also publish. */
  only?: 'plan' | 'draft';
  /** It is of use only to someone who may do one of these to some object. */
  operations?: readonly Operation[];
  /** A tool that `prepares` or `drafts` leaves the live app as it is. The second may replace or delete a draft. */
  effect: 'reads' | 'adds' | 'changes' | 'prepares' | 'drafts';
}

export interface Tool extends About {
  input: z.ZodObject;
  run(input: never, api: Api): Promise<object>;
}

const READING = {
  part: z.string().optional().describe('Only to read on where an answer has a "$cut".'),
};

const WRITING = {
  idempotencyKey: z
    .string()
    .optional()
    .describe(
      'A new random text, such as a UUID. A repeat with the same one writes nothing again.',
    ),
};

/** A tool, with the arguments that all tools of its effect share. It is strict: a misspelt filter must not match all. */
export function defineTool<Shape extends z.ZodRawShape>(
  tool: About & {
    input: Shape;
    run: (input: z.output<z.ZodObject<Shape>>, api: Api) => Promise<object>;
  },
): Tool {
  const shared = { reads: READING, adds: WRITING, changes: WRITING, prepares: {}, drafts: {} };
  return { ...tool, input: z.strictObject({ ...tool.input, ...shared[tool.effect] }) };
}
