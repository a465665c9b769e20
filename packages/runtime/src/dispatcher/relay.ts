import type { Answer } from './answer.js';

const PASSED_ON = ['set-auth-token', 'location'];

/** An answer of better-auth's as one of ours, with its cookies. A redirect has no body. */
export async function relay(response: Response): Promise<Answer> {
  const headers: Answer['headers'] = { 'set-cookie': response.headers.getSetCookie() };
  for (const name of PASSED_ON) {
    const value = response.headers.get(name);
    if (value !== null) headers[name] = value;
  }
  const { status } = response;
  const isRedirect = status >= 300 && status < 400;
  return { status, body: isRedirect ? Buffer.alloc(0) : await response.json(), headers };
}

/** A response as it is. */
export async function verbatim(response: Response): Promise<Answer> {
  const { status, headers } = response;
  const body = Buffer.from(await response.arrayBuffer());
  return { status, body, headers: Object.fromEntries(headers) };
}
