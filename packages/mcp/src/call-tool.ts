import type { CallToolResult } from '@modelcontextprotocol/server';
import { ObjectsmithError } from '@objectsmith/core';
import { toJson, type Json } from '@objectsmith/spec';
import { bounded, partOf } from './answers/bounded.js';
import { hintFor } from './answers/hint-for.js';
import { Api } from './api.js';
import { readArguments } from './arguments/read-arguments.js';
import type { Exchange } from './exchange.js';
import type { Tool } from './tool.js';

/** Runs a tool. A refusal is a result too, so that the model gets to read it. */
export async function callTool(
  exchange: Exchange,
  tool: Tool,
  given: Record<string, unknown>,
): Promise<CallToolResult> {
  try {
    return await answerOf(exchange, tool, given);
  } catch (error) {
    exchange.parts.logger.error({ err: error, tool: tool.name }, 'A tool failed.');
    return failure(new ObjectsmithError('INTERNAL_ERROR', 'The server failed. Its log says why.'));
  }
}

async function answerOf(
  { parts, caller, forward, sentKey }: Exchange,
  tool: Tool,
  given: Record<string, unknown>,
): Promise<CallToolResult> {
  // A draft can be saved twice as it is, and a merge would be another request the second time.
  const defaultKey = tool.effect === 'drafts' ? undefined : sentKey;
  let input: { part?: string; idempotencyKey?: string; object?: string } = {};
  try {
    input = readArguments(tool, given);
    const api = new Api(parts, caller, forward, input.idempotencyKey ?? defaultKey);
    const answer = toJson(await tool.run(input as never, api));
    const { part } = input;
    return resultOf(part ? partOf(answer, part) : bounded(answer, tool.effect === 'reads'));
  } catch (error) {
    if (!(error instanceof ObjectsmithError)) throw error;
    return failure(error, await hintFor(error, input.object, { parts, caller }));
  }
}

function failure({ code, message, details }: ObjectsmithError, hint?: string): CallToolResult {
  const error = toJson({ error: { code, message, hint, details } });
  return { ...resultOf(bounded(error, false)), isError: true };
}

function resultOf(answer: Json): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(answer) }] };
}
