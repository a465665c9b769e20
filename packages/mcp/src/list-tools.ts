import type { Tool as ListedTool, ToolAnnotations } from '@modelcontextprotocol/server';
import { OPERATION_FLAGS, remember, type Principal } from '@objectsmith/core';
import type { CoreParts } from '@objectsmith/feature';
import { z } from 'zod';
import { mayUse } from './may-use.js';
import type { Tool } from './tool.js';
import { TOOLS } from './tools/tools.js';

// A write reaches beyond the app, since its flows and webhooks may send mail or call other systems.
const ANNOTATIONS: Record<Tool['effect'], ToolAnnotations> = {
  reads: { readOnlyHint: true, openWorldHint: false },
  adds: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true },
  changes: {
    readOnlyHint: false,
    destructiveHint: true,
    idempotentHint: false,
    openWorldHint: true,
  },
  prepares: {
    readOnlyHint: false,
    destructiveHint: false,
    idempotentHint: true,
    openWorldHint: false,
  },
  drafts: {
    readOnlyHint: false,
    destructiveHint: true,
    idempotentHint: true,
    openWorldHint: false,
  },
};

const listings = new WeakMap<Tool, ListedTool>();

/** The tools that a caller has any use for. */
export function listTools({ environment, engine }: CoreParts, caller: Principal): ListedTool[] {
  const access = environment.accessOf(caller);
  const objects = Object.values(engine.permissions(caller).objects);
  const hasObject = ({ operations }: Tool): boolean =>
    // An author may publish an object at any moment, and clients keep the list.
    !operations ||
    access.isOperator ||
    operations.some((each) => objects.some((flags) => flags[OPERATION_FLAGS[each]]));
  return TOOLS.filter((tool) => mayUse(access, tool) && hasObject(tool)).map((tool) =>
    remember(listings, tool, () => listingOf(tool)),
  );
}

function listingOf({ name, title, description, input, effect }: Tool): ListedTool {
  const { $schema, ...schema } = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  const inputSchema = schema as ListedTool['inputSchema'];
  return { name, title, description, inputSchema, annotations: ANNOTATIONS[effect] };
}
