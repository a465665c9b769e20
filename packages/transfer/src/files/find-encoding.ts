import iconv from 'iconv-lite';
import type { Spool } from './spool.js';
import { unreadable } from './unreadable.js';

const NAME_IT = 'Save it as UTF-8, or name its character set in "encoding"';

/** The character set of a file: by its byte-order mark, as named, or else UTF-8 or Windows-1252. */
export async function findEncoding(
  file: Spool,
  named: string | undefined,
  warn: (message: string) => void,
): Promise<string> {
  const head = (await file.read(0, 8)).toString('latin1');
  if (['PK\x03\x04', '\xD0\xCF\x11\xE0'].some((start) => head.startsWith(start))) {
    throw unreadable('This is a workbook or an archive. Save the sheet as CSV, and send that.');
  }
  if (head.startsWith('\x1F\x8B')) throw unreadable('The file is compressed. Unpack it first.');
  if (head.startsWith('\xFF\xFE\0\0') || head.startsWith('\0\0\xFE\xFF')) return 'utf-32';
  if (head.startsWith('\xFF\xFE') || head.startsWith('\xFE\xFF')) return 'utf-16';

  const isUtf8 = head.startsWith('\xEF\xBB\xBF') || /^utf-?8$/i.test(named ?? '');
  if (named !== undefined && !isUtf8) {
    if (!/base64|hex/i.test(named) && iconv.encodingExists(named)) return named;
    throw unreadable(`"encoding" must be a character set such as windows-1251, not "${named}".`, {
      option: 'encoding',
    });
  }
  if (!isUtf8 && /^(?:[^\0]\0){2}|^(?:\0[^\0]){2}/.test(head)) return 'utf-16';
  if (await holdsUtf8(file)) return 'utf-8';
  if (isUtf8 || !(await looksWestern(file))) {
    throw unreadable(`The file is not all UTF-8. ${NAME_IT}, such as windows-1251 or shift_jis.`, {
      option: 'encoding',
    });
  }
  warn(`The file is not UTF-8, and is read as Windows-1252. Are its accents wrong? ${NAME_IT}.`);
  return 'windows-1252';
}

/** A file's text in pieces, without its byte-order mark. Node's own decoder takes Windows-1252 for Latin-1. */
export async function* decode(
  chunks: AsyncIterable<Buffer>,
  encoding: string,
): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  let held = '';
  for await (const chunk of chunks) {
    const text = held + decoder.write(chunk);
    // A piece never ends in half of a surrogate pair.
    held = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : '';
    yield text.slice(0, text.length - held.length);
  }
  yield held + (decoder.end() ?? '');
}

async function holdsUtf8(file: Spool): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of file.chunks()) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}

/** Western text has no run of accented letters, no byte that Windows-1252 lacks, and no UTF-8 in it. */
async function looksWestern(file: Spool): Promise<boolean> {
  const foreign = /[\x80-\x9F\xA1-\xFF]{5}|[\x81\x8D\x8F\x90\x9D]|\xC3[\xA1-\xBF]/;
  for await (const chunk of file.chunks()) if (foreign.test(chunk.toString('latin1'))) return false;
  return true;
}
