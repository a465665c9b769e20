import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { NAME_IT, notUtf8 } from './decode.js';
import type { Spool } from './spool.js';
import { unreadable } from './unreadable.js';

// The keys are the detector's names, and the values the decoder's.
const MARKED: Record<string, string> = {
  'UTF-8-SIG': 'utf-8',
  'UTF-16': 'utf-16',
  'UTF-32': 'utf-32',
};
const UNMARKED: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};
const WESTERN = 'Windows-1252';

/** These are recognized only to ask for their name: a guess among them is too often wrong. */
const OTHER_SCRIPTS = ['Windows-1251', 'CP932', 'GB18030', 'CP949'];

/** Below this confidence, another script is the detector's reading of a lone accented letter. */
const LEAST_CONFIDENCE = 0.1;

/** Archives and UTF-16 can pass for UTF-8, but not without such bytes. */
const CONTROL = /[^\t\n\r -\xff]/;

/** As much as the detector looks at. */
const SAMPLE_BYTES = 200_000;

const includeEncodings = [...Object.keys({ ...MARKED, ...UNMARKED }), WESTERN, ...OTHER_SCRIPTS];

/** The character set of a file: by its byte-order mark, as named, or else as detected. */
export async function findEncoding(
  file: Spool,
  named: string | undefined,
  warn: (message: string) => void,
): Promise<string> {
  const sample = await sampleOf(file);
  // The detector holds up the event loop, the first time for a sixth of a second, and most files have no need of it.
  if (isUtf8(sample) && !CONTROL.test(sample.toString('latin1'))) {
    const isMarked = sample.toString('utf8', 0, 3) === '\uFEFF';
    return isMarked ? 'utf-8' : characterSet(named ?? 'utf-8');
  }
  const { chardet } = await import('jschardet');
  const found = chardet.detect(sample, { includeEncodings });
  if (found.mimeType === 'application/gzip') {
    throw unreadable('The file is compressed. Unpack it first.');
  }
  if (/zip|officedocument|opendocument/.test(found.mimeType ?? '')) {
    throw unreadable('This is a workbook or an archive, and not text. Leave "format" out.');
  }
  // Text with many control characters gets no name.
  const encoding = found.encoding ?? 'utf-8';
  if (MARKED[encoding]) return MARKED[encoding];
  if (named !== undefined) return characterSet(named);
  if (UNMARKED[encoding]) return UNMARKED[encoding];
  if (encoding !== WESTERN && found.confidence >= LEAST_CONFIDENCE) throw notUtf8();
  if (!isAscii(sample)) {
    warn(`The file is not UTF-8, and is read as Windows-1252. Are its accents wrong? ${NAME_IT}.`);
  }
  return WESTERN;
}

/** A file's first accent may come late, so plain stretches are left out. */
async function sampleOf(file: Spool): Promise<Buffer> {
  let sample = Buffer.alloc(0);
  for await (const chunk of file.chunks()) {
    if (sample.length === 0 || !isAscii(chunk)) sample = Buffer.concat([sample, chunk]);
    if (sample.length > SAMPLE_BYTES) break;
  }
  return sample;
}

function characterSet(named: string): string {
  if (/^utf-?8$/i.test(named)) return 'utf-8';
  // As in browsers: files that are labelled so hold the euro sign and curly quotes all the same.
  if (/^(iso[-_]?8859-?1|latin-?1)$/i.test(named)) return WESTERN;
  if (!/base64|hex/i.test(named) && iconv.encodingExists(named)) return named;
  throw unreadable(`"encoding" must be a character set such as windows-1251, not "${named}".`, {
    option: 'encoding',
  });
}
