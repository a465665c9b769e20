import { ObjectsmithError, parseJson, type LongNumbers } from '@objectsmith/core';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A request's JSON body. Clients name JSON as the type of an empty body too. */
export function parseBody(bytes: Buffer, contentType = '', longNumbers?: LongNumbers): unknown {
  if (bytes.length === 0) return undefined;
  if (!/^application\/([\w.-]+\+)?json\b/i.test(contentType)) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'Send the body as JSON, with "Content-Type: application/json".',
    );
  }
  let text: string;
  try {
    text = utf8.decode(bytes);
  } catch (cause) {
    throw new ObjectsmithError('INVALID_REQUEST', 'The body is not UTF-8.', undefined, { cause });
  }
  return parseJson(text, 'The body', 'INVALID_REQUEST', longNumbers);
}
