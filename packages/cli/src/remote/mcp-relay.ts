import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_ROOT, isJsonObject, ROUTES, type JsonObject } from '@objectsmith/spec';
import { rootOf, unreachable, type RemoteOptions } from './connect.js';

/** The pauses before a message whose answer was lost is sent again. */
const RETRY_MS = [100, 500];

/** JSON-RPC's numbers for a line that is no message, and for a failure on the way. */
const [PARSE_ERROR, SERVER_ERROR] = [-32700, -32000];

/** Carries MCP messages to a server and back. It knows no tools, so they are always those of the server's version. */
export class McpRelay {
  /** What a client of a protocol of 2025 has agreed on. Later ones name theirs in each message. */
  #version: unknown;

  constructor(private readonly options: RemoteOptions) {}

  /** The lines that answer a line. A request always gets one, and a notification none. */
  async send(line: string): Promise<string[]> {
    const sent = parse(line);
    if (sent === undefined) {
      return [
        JSON.stringify(failure(null, PARSE_ERROR, 'Each line must be one JSON-RPC message.')),
      ];
    }
    const isBatch = Array.isArray(sent);
    const message = objectOf(sent);
    const ids = [sent]
      .flat()
      .map(objectOf)
      .flatMap(({ id, method }) => (id === undefined || method === undefined ? [] : [id]));
    try {
      const { status, lines } = await this.#post(line, this.#headersOf(message));
      const answer = parse(lines.at(-1) ?? '');
      const { jsonrpc, id, result, error } = objectOf(answer);
      if (message.method === 'initialize') this.#version = objectOf(result).protocolVersion;
      if (isBatch ? Array.isArray(answer) : jsonrpc && id === message.id) return lines;
      if (status === 202 && ids.length === 0) return [];
      const { message: reason } = objectOf(error);
      throw new Error(
        `${this.options.url} answered ${status}. ${typeof reason === 'string' ? reason : 'That is no MCP answer.'}`,
      );
    } catch (error) {
      const { message: reason } = error as Error;
      console.error(`Error: ${reason}`);
      const failures = ids.map((id) => failure(id, SERVER_ERROR, reason));
      return failures.length > 0 ? [JSON.stringify(isBatch ? failures : failures[0])] : [];
    }
  }

  #headersOf({ method, params }: JsonObject): Record<string, string> {
    const { name, _meta: meta } = objectOf(params);
    const own = objectOf(meta)['io.modelcontextprotocol/protocolVersion'];
    const repeated = {
      'mcp-protocol-version': own ?? this.#version,
      'mcp-method': method,
      'mcp-name': name,
    };
    return {
      authorization: `Bearer ${this.options.token}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      // So a write is made once, however often `#post` has to send it.
      'idempotency-key': randomUUID(),
      ...Object.fromEntries(
        Object.entries(repeated).filter(
          (header): header is [string, string] =>
            typeof header[1] === 'string' && /^[!-~]+$/.test(header[1]),
        ),
      ),
    };
  }

  async #post(
    body: string,
    headers: Record<string, string>,
    [pause, ...later] = RETRY_MS,
  ): Promise<{ status: number; lines: string[] }> {
    const { url } = this.options;
    try {
      const response = await fetch(rootOf(url) + API_ROOT + ROUTES.mcp.path, {
        method: 'POST',
        headers,
        body,
      });
      const text = await response.text();
      const isStream = response.headers.get('content-type') === 'text/event-stream';
      return { status: response.status, lines: isStream ? dataOf(text) : [text] };
    } catch (error) {
      if (pause === undefined) throw unreachable(url, error);
      await sleep(pause);
      return this.#post(body, headers, later);
    }
  }
}

function dataOf(events: string): string[] {
  return events.split('\n').flatMap((line) => (line.startsWith('data: ') ? line.slice(6) : []));
}

function objectOf(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

/** A message, or a batch of them. */
function parse(text: string): JsonObject | unknown[] | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) || Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function failure(id: unknown, code: number, message: string): object {
  return { jsonrpc: '2.0', id, error: { code, message } };
}
