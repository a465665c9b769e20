/** Counts out the keys by which other systems tell a repeat. A replay gets the same ones in the same order. */
export class Keys {
  #count = 0;

  constructor(private readonly stem: string) {}

  next(): string {
    return `${this.stem}.${++this.#count}`;
  }
}
