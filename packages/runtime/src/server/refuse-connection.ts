import type { Socket } from 'node:net';
import { ObjectsmithError } from '@objectsmith/core';
import { LIMITS } from '@objectsmith/spec';
import { errorAnswer } from './error-answer.js';

const REASONS: Record<string, string> = {
  HPE_HEADER_OVERFLOW:
    'The URL and headers are at most 16 kB. Send a long filter to POST /data/:object/query.',
  ERR_HTTP_REQUEST_TIMEOUT: `The request took too long to arrive. Its headers may take a minute, and all of it ${LIMITS.uploadMinutes} minutes.`,
};

/** Answers what is not HTTP, is too slow, or has headers past Node's limit. */
export function refuseConnection({ code = '' }: { code?: string }, socket: Socket): void {
  const message = REASONS[code] ?? 'The request is not valid HTTP.';
  const body = JSON.stringify(
    errorAnswer(new ObjectsmithError('INVALID_REQUEST', message), '').body,
  );
  const head = [
    'HTTP/1.1 400 Bad Request',
    'content-type: application/json',
    `content-length: ${body.length}`,
    'connection: close',
  ];
  if (socket.writable) socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
  else socket.destroy();
}
