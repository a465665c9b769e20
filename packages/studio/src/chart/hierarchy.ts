import { compareText } from '../text/words.js';

/** A person or a unit, with whatever stands directly above it. */
export interface Place {
  id: string;
  title: string;
  detail: string;
  parentId: string | undefined;
}

/** Places as a tree. One whose parent is not among them stands at the top. */
export class Hierarchy<Each extends Place = Place> {
  readonly #byId: Map<string, Each>;
  readonly #children = new Map<string | undefined, Each[]>();
  readonly #below = new Map<string | undefined, number>();

  constructor(readonly all: readonly Each[]) {
    this.#byId = new Map(all.map((place) => [place.id, place]));
    for (const place of all) {
      const parentId = this.find(place.parentId)?.id;
      const siblings = this.#children.get(parentId);
      if (siblings) siblings.push(place);
      else this.#children.set(parentId, [place]);
    }
    const downwards = [...(this.#children.get(undefined) ?? [])];
    for (const { id } of downwards) {
      for (const child of this.#children.get(id) ?? []) downwards.push(child);
    }
    for (const { id, parentId } of downwards.toReversed()) {
      const parent = this.find(parentId)?.id;
      this.#below.set(parent, this.countBelow(parent) + this.countBelow(id) + 1);
    }
  }

  find(id: string | undefined): Each | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  /** Those directly below a place, or at the top: first all who have others below them, each part by name. */
  childrenOf(id: string | undefined): Each[] {
    const leads = (place: Each): number => Number(this.#children.has(place.id));
    return (this.#children.get(id) ?? []).toSorted(
      (a, b) => leads(b) - leads(a) || compareText(a.title, b.title),
    );
  }

  /** How many stand below a place, at any depth. */
  countBelow(id: string | undefined): number {
    return this.#below.get(id) ?? 0;
  }

  /** Those above a place, from the top down. Pages that were read during a reorganization may hold a circle. */
  above(place: Each): Each[] {
    const chain = new Set([place]);
    for (const { parentId } of chain) chain.add(this.find(parentId) ?? place);
    return [...chain].slice(1).reverse();
  }
}
