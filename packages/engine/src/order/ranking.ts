import { FirstPlaces } from './first-places.js';
import { naturalOrder, type Place } from './natural-order.js';
import { readPlaces, type Matches } from './read-places.js';

/** The values that a ranking keeps at once. To get further, it goes through the matches again. */
const KEPT = 250_000;

/** Some places in a row, and how many matches there are in all. */
export interface Stretch {
  places: Place[];
  total: number;
}

/** Where a stretch starts: so many places past one, or past the start. */
export interface Start {
  after: Place | undefined;
  offset: number;
}

/** Puts the matches of one query in natural order. */
export class Ranking {
  #known: (Stretch & { isAll: boolean }) | undefined;

  /** One that `readsAhead` is asked for each next stretch of an unchanging view, and keeps what those will need. */
  constructor(private readonly readsAhead = false) {}

  async stretch(matches: Matches, { after, offset }: Start, count: number): Promise<Stretch> {
    const known = after && this.#knownAfter(after, matches.keys.length - 1, count);
    if (known) return known;
    const room = Math.floor(KEPT / matches.keys.length);
    for (let from = after, skip = offset; ;) {
      const most = this.readsAhead ? room : Math.min(skip + count, room);
      const { places, total } = await firstAfter(matches, from, most);
      const isAll = places.length < most;
      if (isAll || skip + count <= most) {
        if (this.readsAhead) this.#known = { places, total, isAll };
        return { places: places.slice(skip, skip + count), total };
      }
      if (offset >= total) return { places: [], total };
      const passed = Math.min(skip, most);
      from = places[passed - 1];
      skip -= passed;
    }
  }

  /** `id` is where a place has its id. */
  #knownAfter(after: Place, id: number, count: number): Stretch | undefined {
    if (!this.#known) return undefined;
    const { places, total, isAll } = this.#known;
    places.splice(0, places.findIndex((place) => place[id] === after[id]) + 1);
    return isAll || places.length >= count ? { places: places.slice(0, count), total } : undefined;
  }
}

async function firstAfter(
  matches: Matches,
  after: Place | undefined,
  most: number,
): Promise<Stretch> {
  const first = new FirstPlaces(naturalOrder(matches.keys), most);
  let total = 0;
  for await (const places of readPlaces(matches)) {
    total += places.length;
    await first.add(places, after);
  }
  return { places: first.kept, total };
}
