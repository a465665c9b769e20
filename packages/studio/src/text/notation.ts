import { inCurrency } from './money.js';

/** How a locale writes numbers. `1.234,5` in German is `1,234.5` in English, and neither is a number in the other. */
export class Notation {
  readonly decimal: string;
  /** What may stand between thousands. Austria has one mark for money, and another for the rest. */
  readonly #groups: string[];
  /** The digits and marks of the locale's own script, with their Latin forms. */
  readonly #latin = new Map([
    ['−', '-'],
    ['’', "'"],
  ]);
  readonly #grouped: Intl.NumberFormat;

  constructor(locale: string) {
    const format = (options?: Intl.NumberFormatOptions): Intl.NumberFormat =>
      new Intl.NumberFormat(locale, { useGrouping: 'always', numberingSystem: 'latn', ...options });
    const markOf = (of: Intl.NumberFormat, type: string): string =>
      this.#inLatin(of.formatToParts(1234.5).find((part) => part.type === type)?.value ?? '');
    const [own, money] = [format({ numberingSystem: undefined }), format(inCurrency('EUR'))];
    this.#grouped = format();
    this.decimal = markOf(this.#grouped, 'decimal');
    const group = markOf(this.#grouped, 'group');
    this.#groups = [group, markOf(money, 'group'), ' '].filter((mark) => mark !== this.decimal);
    this.#latin.set(markOf(own, 'decimal'), this.decimal).set(markOf(own, 'group'), group);
    for (let digit = 0; digit < 10; digit++) this.#latin.set(own.format(digit), String(digit));
  }

  /** A number for an input: all its digits, and no marks between thousands. */
  write(value: number): string {
    return String(value).replace('.', this.decimal);
  }

  /** A typed number as JavaScript writes it, or nothing if the text is no number here. */
  read(text: string): string | undefined {
    const [, sign, digits = '', exponent = ''] =
      /^([+-]?)([^e]{1,400})(e[+-]?\d+)?$/i.exec(this.#inLatin(text).trim()) ?? [];
    const [whole = '', fraction = '', ...more] = digits.split(this.decimal);
    const bare = whole.replace(/\D/g, '');
    if (more.length > 0 || /\D/.test(fraction) || bare + fraction === '') return undefined;
    if (bare !== whole && !this.#isGrouping(whole, bare)) return undefined;
    return `${sign === '-' ? '-' : ''}${bare || '0'}${fraction && `.${fraction}`}${exponent}`;
  }

  /** A mark counts only where the locale puts one, so that `1.5` in German is never read as 15. */
  #isGrouping(whole: string, bare: string): boolean {
    const proper = this.#grouped.format(BigInt(bare));
    return this.#groups.some((mark) => proper.replace(/\D+/g, mark) === whole);
  }

  #inLatin(text: string): string {
    return (
      text
        // Marks of direction come along with a copied number.
        .replace(/\p{Cf}/gu, '')
        // Only spaces and wide forms, or `10²` would be 102.
        .replace(/[\s\uFF01-\uFF5E]/g, (each) => each.normalize('NFKC'))
        .replace(/./gu, (each) => this.#latin.get(each) ?? each)
    );
  }
}
