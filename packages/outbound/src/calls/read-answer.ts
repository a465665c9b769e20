import { isRefusal, parseJson } from '@objectsmith/core';
import { LIMITS, type Json } from '@objectsmith/spec';

/** An answer's body: parsed if it is JSON, and else its text. */
export async function readAnswer(
  response: Response,
  host: string,
): Promise<{ body: Json } | { error: string }> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > LIMITS.httpBytes) {
      return {
        error: `The answer of ${host} is larger than ${LIMITS.httpBytes / 1024 / 1024} MB.`,
      };
    }
    chunks.push(chunk);
  }
  const type = response.headers.get('content-type') ?? '';
  const charset = /;\s*charset="?([\w.:-]+)/i.exec(type)?.[1] ?? 'utf-8';
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(charset)) {
    return {
      error: `The answer of ${host} is in an unknown character set, "${String(charset).slice(0, 40)}".`,
    };
  }
  // As in browsers, Latin-1 means Windows-1252.
  const text = iconv.decode(
    Buffer.concat(chunks),
    /^(iso-8859-1|latin1)$/i.test(charset) ? 'windows-1252' : charset,
  );
  if (text === '' || !/\bjson\b/i.test(type)) return { body: text };
  try {
    return { body: parseJson(text, `The answer of ${host}`, 'INVALID_REQUEST', 'text') };
  } catch (error) {
    if (isRefusal(error)) return { error: error.message };
    throw error;
  }
}
