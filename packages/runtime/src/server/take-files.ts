import type { IncomingMessage, ServerResponse } from 'node:http';
import { ObjectsmithError } from '@objectsmith/core';
import { parseBody, Upload } from '@objectsmith/feature';
import { LIMITS } from '@objectsmith/spec';
import type { FastifyInstance, RouteOptions } from 'fastify';

const megabytes = (bytes: number): string => `${bytes / 1024 / 1024} MB`;

/** Mounts a route whose body may be a file, in a scope where the server buffers no body. */
export function takeFiles(server: FastifyInstance, route: RouteOptions, isOnlyFile: boolean): void {
  void server.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));
    scope.addHook('preHandler', async (request, reply) => {
      const namesFormat = isOnlyFile || 'format' in (request.query as object);
      request.body = await receive(request.raw, namesFormat, hangUp(reply.raw));
    });
    scope.route(route);
    done();
  });
}

/** A JSON object is a body like any other, unless the query names a format. Anything else is handed on unread. */
async function receive(
  message: IncomingMessage,
  namesFormat: boolean,
  signal: AbortSignal,
): Promise<unknown> {
  const { 'content-type': type = '', 'content-length': length } = message.headers;
  if (/^multipart\//i.test(type)) {
    const reason = 'Send the file itself as the body, not a form: with curl, --data-binary @file.';
    throw new ObjectsmithError('INVALID_REQUEST', reason);
  }
  const head: Buffer[] = [];
  const upload = new Upload(rest(message, head), Number(length ?? 0), type, signal);
  if (namesFormat || !/^application\/json\b/i.test(type)) return upload;

  let [size, start] = [0, ''];
  for await (const chunk of rest(message, [])) {
    head.push(chunk);
    start ||= chunk.toString('latin1').trimStart().charAt(0);
    if (start !== '' && start !== '{') return upload;
    if ((size += chunk.length) > LIMITS.bodyBytes) {
      const reason = `A JSON object here is at most ${megabytes(LIMITS.bodyBytes)}. Send the file itself as the body, which takes ${megabytes(LIMITS.importBytes)}.`;
      throw new ObjectsmithError('PAYLOAD_TOO_LARGE', reason);
    }
  }
  return parseBody(Buffer.concat(head), type, 'text');
}

/** A body, from the chunks that were read already. A reader that stops early leaves the connection open for the answer. */
async function* rest(message: IncomingMessage, head: Buffer[]): AsyncGenerator<Buffer> {
  yield* head;
  try {
    if (message.readableEnded) return;
    yield* message.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
  } catch (cause) {
    throw new ObjectsmithError('INVALID_REQUEST', 'The upload was cut off.', undefined, { cause });
  }
}

function hangUp(response: ServerResponse): AbortSignal {
  const controller = new AbortController();
  response.once('close', () =>
    controller.abort(new ObjectsmithError('INVALID_REQUEST', 'The client has gone away.')),
  );
  return controller.signal;
}
