import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { chunks } from '@objectsmith/core';
import type { Order } from './natural-order.js';

/** Sorting so many in takes a few milliseconds. */
const SLICE = 500;

/** Keeps the first so many of all that it is given, in order. Other requests are served while it sorts. */
export class FirstPlaces<Member> {
  kept: Member[] = [];

  constructor(
    private readonly order: Order<Member>,
    private readonly most: number,
  ) {}

  /** Passes over those that do not come `after` some member. */
  async add(members: readonly Member[], after?: Member): Promise<void> {
    let sorted = 0;
    for (const slice of chunks(members, SLICE)) {
      const last = this.kept[this.most - 1];
      const fresh = slice.filter(
        (each) => (!last || this.order(each, last) < 0) && (!after || this.order(each, after) > 0),
      );
      if (fresh.length > 0) this.#merge(fresh.sort(this.order));
      sorted += fresh.length + slice.length / 10;
      if (sorted < SLICE) continue;
      sorted = 0;
      await yieldToOthers();
    }
  }

  /** From the end, so that each kept member moves once. Comparing costs most, so places are found by halving. */
  #merge(fresh: readonly Member[]): void {
    const { kept, order } = this;
    let end = kept.length;
    kept.push(...fresh);
    for (let left = fresh.length; left > 0; left--) {
      const member = fresh[left - 1] as Member;
      let low = 0;
      for (let high = end; low < high;) {
        const middle = (low + high) >>> 1;
        if (order(kept[middle] as Member, member) <= 0) low = middle + 1;
        else high = middle;
      }
      for (; end > low; end--) kept[end + left - 1] = kept[end - 1] as Member;
      kept[low + left - 1] = member;
    }
    kept.length = Math.min(kept.length, this.most);
  }
}
