import { LIMITS } from '@objectsmith/spec';
import { SaxesParser } from 'saxes';
import { damaged, tooLarge } from './refusals.js';

const MOST_DEPTH = 100;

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

/** The same, without pauses. */
export async function readXml(pieces: AsyncIterable<string>, visitor: XmlVisitor): Promise<void> {
  const walk = walkXml(pieces, visitor);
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
