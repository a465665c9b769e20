import { LIMITS } from '@objectsmith/spec';
import { SaxesParser } from 'saxes';
import { damaged, tooLarge } from './refusals.js';

const MOST_DEPTH = 100;
const KEPT_MB = 32;

export type Attributes = Partial<Record<string, string>>;

/** Hears of a part's elements, by their names without a prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  /** `text` is what stands before its end tag, since the last tag. */
  close?(name: string, text: string, parent: string | undefined): void;
}

/** Parses XML, and pauses after each piece. It holds one tag or text at a time, and expands no entity of the file's own. */
export async function* walkXml(
  pieces: AsyncIterable<string>,
  visitor: XmlVisitor,
): AsyncGenerator<void> {
  const parser = new SaxesParser<{ position: false; xmlns: false }>({
    position: false,
    xmlns: false,
  });
  const path: string[] = [];
  let [text, unbroken] = ['', 0];
  parser.on('opentag', ({ name: full, attributes }) => {
    const name = full.slice(full.indexOf(':') + 1);
    visitor.open?.(name, attributes, path.at(-1));
    if (path.push(name) > MOST_DEPTH) throw damaged();
    text = '';
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    visitor.close?.(name, text, path.at(-1));
    text = '';
    unbroken = 0;
  });
  parser.on('error', (cause) => {
    throw damaged(cause);
  });
  for await (const piece of pieces) {
    if ((unbroken += piece.length) > LIMITS.bodyBytes) throw cellTooLarge();
    parser.write(piece);
    yield;
  }
  parser.close();
}

/** The same without pauses, for a part that describes the workbook. What is kept of it may hold on to all of its text. */
export async function readXml(pieces: AsyncIterable<string>, visitor: XmlVisitor): Promise<void> {
  async function* bounded(): AsyncGenerator<string> {
    let length = 0;
    for await (const piece of pieces) {
      if ((length += piece.length) > KEPT_MB * 1024 * 1024) {
        throw tooLarge(`has more than ${KEPT_MB} MB of styles or names`);
      }
      yield piece;
    }
  }
  const walk = walkXml(bounded(), visitor);
  while (!(await walk.next()).done);
}

export function cellTooLarge(): Error {
  return tooLarge(`has a row of more than ${LIMITS.bodyBytes / 1024 / 1024} MB`);
}

/** Whether an attribute of the type boolean is set. */
export function isOn(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}

/** A cell's text. Workbooks spell the characters that XML lacks as `_x0001_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
