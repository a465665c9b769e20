import { LIMITS } from '@objectsmith/spec';
import type { Spool } from '../files/spool.js';
import { damaged } from './refusals.js';
import { cellTooLarge, unescaped, walkXml } from './walk-xml.js';

const PLACE_BYTES = 4;

/** Short texts that are asked for stay in memory, up to this many. */
const CACHED = { count: 20_000, length: 60 };

/** The texts that a workbook's cells refer to by number. They wait on disk, since they may be most of the file. */
export class SharedStrings {
  readonly #cache = new Map<number, string>();

  /** `places` has the place of each text's start in `texts`, and of the last one's end. */
  constructor(
    private readonly texts: Spool,
    private readonly places: Spool,
  ) {}

  async fill(xml: AsyncIterable<string>): Promise<void> {
    let [written, text] = [0, ''];
    const [done, places] = [[] as string[], [0]];
    const walk = walkXml(xml, {
      close(element, content, parent) {
        // Rich text comes in runs. A phonetic guide, which is not shown in the cell, has text too.
        if (element === 't' && parent !== 'rPh') text += unescaped(content);
        if (text.length > LIMITS.bodyBytes) throw cellTooLarge();
        if (element !== 'si') return;
        done.push(text);
        places.push((written += text.length));
        text = '';
      },
    });
    while (!(await walk.next()).done) {
      const ends = Uint32Array.from(places.splice(0));
      await this.places.append(new Uint8Array(ends.buffer));
      await this.texts.append(Buffer.from(done.splice(0).join(''), 'utf16le'));
    }
  }

  get(index: number): string {
    const cached = this.#cache.get(index);
    if (cached !== undefined) return cached;
    if (!Number.isInteger(index) || index < 0 || (index + 2) * PLACE_BYTES > this.places.size) {
      throw damaged();
    }
    const bytes = this.places.readNow(index * PLACE_BYTES, 2 * PLACE_BYTES);
    const [start = 0, end = 0] = new Uint32Array(Uint8Array.from(bytes).buffer);
    const text = this.texts.readNow(2 * start, 2 * (end - start)).toString('utf16le');
    if (this.#cache.size < CACHED.count && text.length <= CACHED.length) {
      this.#cache.set(index, text);
    }
    return text;
  }
}
