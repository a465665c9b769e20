import { remember } from '@objectsmith/core';
import { getFormatFromId } from 'numfmt';
import { numberFormat, type NumberFormat } from './number-format.js';
import { tooLarge } from './refusals.js';
import { isOn, readXml } from './walk-xml.js';

/** Excel itself takes 65,490 styles, and about 250 number formats. */
const MOST = { styles: 200_000, formats: 20_000, formatsInUse: 1000 };
const KEPT_LENGTH = 256;

/** The built-in formats that follow the reader's region. */
const REGIONAL = new Map([
  ['m/d/yyyy', 'yyyy-mm-dd'],
  ['m/d/yyyy h:mm', 'yyyy-mm-dd hh:mm'],
]);

/** A workbook's styles, by their numbers, as far as they say what a cell means. */
export class CellStyles {
  readonly #formatIds: number[] = [];
  readonly #literals = new Set<number>();
  readonly #patterns = new Map<number, string>();
  readonly #formats = new Map<number, NumberFormat>();

  fill(xml: AsyncIterable<string>): Promise<void> {
    return readXml(xml, {
      open: (element, { numFmtId, formatCode = '', quotePrefix }, parent) => {
        const id = Number(numFmtId ?? 0);
        if (parent === 'numFmts') this.#patterns.set(id, formatCode.slice(0, KEPT_LENGTH));
        if (parent === 'cellXfs' && element === 'xf') {
          if (isOn(quotePrefix)) this.#literals.add(this.#formatIds.length);
          this.#formatIds.push(id);
        }
        if (this.#formatIds.length > MOST.styles || this.#patterns.size > MOST.formats) {
          throw tooLarge('has too many styles');
        }
      },
    });
  }

  /** Whether a cell's text was typed after an apostrophe, to be taken just as it is. */
  isLiteral(style: number): boolean {
    return this.#literals.has(style);
  }

  formatOf(style: number): NumberFormat {
    const id = this.#formatIds[style] ?? 0;
    return remember(this.#formats, id, () => {
      if (this.#formats.size >= MOST.formatsInUse) throw tooLarge('has too many number formats');
      const builtIn = getFormatFromId(id);
      return numberFormat(this.#patterns.get(id) ?? REGIONAL.get(builtIn) ?? builtIn);
    });
  }
}
