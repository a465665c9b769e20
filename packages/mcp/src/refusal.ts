/** JSON-RPC's number for a message that cannot be served. */
const INVALID_REQUEST = -32600;

/** Refuses an HTTP request before a message is read from it. */
export function refusal(status: 400 | 405, message: string, code = INVALID_REQUEST): Response {
  const body = { jsonrpc: '2.0', id: null, error: { code, message } };
  return Response.json(body, { status, headers: { allow: 'POST' } });
}
