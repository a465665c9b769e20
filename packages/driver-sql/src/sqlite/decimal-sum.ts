/** Most values are a whole number of millionths, and those add up without a `bigint`. */
const QUICK = { decimals: 6, factor: 1e6, most: 1e15 };

/** Adds up numbers as they are written, so no digit is lost when large ones cancel out. */
export class DecimalSum {
  #millionths = 0;
  /** The rest, in units of its last decimal. */
  #units = 0n;
  #decimals = QUICK.decimals;

  add(value: number): void {
    const millionths = Math.round(value * QUICK.factor);
    if (Math.abs(millionths) < QUICK.most && millionths / QUICK.factor === value) {
      this.#millionths += millionths;
      if (Math.abs(this.#millionths) > QUICK.most) this.#carry();
      return;
    }
    const [digits = '', exponent = 0] = String(value).split('e');
    const [whole = '', fraction = ''] = digits.split('.');
    this.#addUnits(BigInt(whole + fraction), fraction.length - Number(exponent));
  }

  get total(): number {
    this.#carry();
    return Number(`${this.#units}e-${this.#decimals}`);
  }

  #carry(): void {
    this.#addUnits(BigInt(this.#millionths), QUICK.decimals);
    this.#millionths = 0;
  }

  #addUnits(units: bigint, decimals: number): void {
    if (decimals > this.#decimals) {
      this.#units *= 10n ** BigInt(decimals - this.#decimals);
      this.#decimals = decimals;
    }
    this.#units += units * 10n ** BigInt(this.#decimals - decimals);
  }
}
