import type { ObjectsmithError } from '@objectsmith/core';
import iconv from 'iconv-lite';
import { unreadable } from './unreadable.js';

export const NAME_IT = 'Save it as UTF-8, or name its character set in "encoding"';

/** The refusal of a file that cannot be read until its character set is named. */
export function notUtf8(): ObjectsmithError {
  return unreadable(`The file is not all UTF-8. ${NAME_IT}, such as windows-1251 or shift_jis.`, {
    option: 'encoding',
  });
}

/** A file's text in pieces, without its byte-order mark. Node's own decoder takes Windows-1252 for Latin-1. */
export async function* decode(
  chunks: AsyncIterable<Buffer>,
  encoding: string,
): AsyncGenerator<string> {
  const decoder = encoding === 'utf-8' ? strictUtf8() : iconv.getDecoder(encoding);
  let held = '';
  for await (const chunk of chunks) {
    const text = held + decoder.write(chunk);
    if (!/^utf/i.test(encoding) && text.includes('\uFFFD')) {
      throw unreadable(`Some of the file's bytes are not ${encoding}. ${NAME_IT}.`, {
        option: 'encoding',
      });
    }
    // A piece never ends in half of a surrogate pair.
    held = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : '';
    yield text.slice(0, text.length - held.length);
  }
  const rest = decoder.end() ?? '';
  if (rest.includes('\uFFFD')) throw unreadable('The file ends in the middle of a character.');
  yield held + rest;
}

/** Refuses a bad byte, in whose place iconv-lite would put a mark that is then stored. */
function strictUtf8(): ReturnType<typeof iconv.getDecoder> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const write = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch (error) {
      throw error instanceof TypeError ? notUtf8() : error;
    }
  };
  return { write, end: write };
}
