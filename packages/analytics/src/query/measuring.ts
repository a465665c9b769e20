import { present, remember } from '@objectsmith/core';
import type { Figure, Plain } from '@objectsmith/engine';
import type { Registry } from '@objectsmith/registry';
import type { Json, Measure } from '@objectsmith/spec';
import { currencyOf, type Currency } from '../definition/currencies.js';
import { declaredCurrencies, inputsOf } from '../definition/member-faults.js';
import { fieldOfMeasure, noSuchMember, type Dataset } from '../definition/members.js';
import { derive, MIXED, type Amount } from './derive.js';
import { invalidQuery } from './invalid-query.js';
import { currencyFigures, currencyIn } from './record-currencies.js';

/** Where a measure stands among the figures, and where those stand that tell the currency of its records. */
interface Places {
  value: number;
  currency: Currency;
  ofCurrency: number[];
}

/** The figures that the database works out for some measures, and the way from those back to the measures. */
export class Measuring {
  readonly selected: readonly Measure[];
  readonly figures: Figure[] = [];
  /** The values that go into the measures of one group. */
  readonly cost: number;
  /** By a measure's name, the code that it or its field declares. It is empty for none. */
  readonly declaredCurrency: (name: string) => string;
  readonly #byName: ReadonlyMap<string, Measure>;
  readonly #places = new Map<Measure, Places>();

  constructor(
    dataset: Dataset,
    names: readonly string[],
    registry: Registry,
    /** A measure's own filter, as a query of records takes it. */
    private readonly filterOf: (measure: Measure) => Json | undefined,
  ) {
    this.#byName = new Map(dataset.measures?.map((measure) => [measure.name, measure]));
    this.declaredCurrency = declaredCurrencies(dataset, registry);
    this.selected = [...new Set(names)].map((name) => {
      const measure = this.#byName.get(name);
      if (measure) return measure;
      throw invalidQuery(noSuchMember(dataset, 'measure', name));
    });
    const needed = [...new Set([...this.selected, ...inputsOf(this.selected, this.#byName)])];
    this.cost = needed.reduce((sum, { derived }) => sum + (derived?.of.length ?? 1), 0);
    for (const measure of needed) {
      if (measure.derived) continue;
      this.#places.set(measure, this.#ask(measure, currencyOf(dataset.object, measure, registry)));
    }
  }

  /** The selected measures of a group, or without one, of no records. */
  amounts(figures?: readonly Plain[]): Amount[] {
    const known = new Map<Measure, Amount>();
    const amountOf = (measure: Measure): Amount =>
      remember(known, measure, () => {
        const { derived } = measure;
        if (!derived) return this.#read(measure, figures);
        const inputs = derived.of.map((name) => present(this.#byName.get(name), 'a measure'));
        return derive(derived.op, inputs.map(amountOf), derived.of.map(this.declaredCurrency));
      });
    return this.selected.map(amountOf);
  }

  /** A filter for the records that go into a measure, unless all do. */
  recordsOf(measure: Measure): Json | undefined {
    const read = [measure, ...inputsOf([measure], this.#byName)].filter(({ derived }) => !derived);
    const filters = read.map((each) => {
      const [field, where] = [fieldOfMeasure(each), this.filterOf(each)];
      const isCounted = field !== undefined && each.aggregate?.startsWith('count');
      return isCounted ? { $and: [where ?? {}, { [field]: { $null: false } }] } : where;
    });
    if (!filters.every((filter) => filter !== undefined)) return undefined;
    return filters.length > 1 ? { $or: filters } : filters[0];
  }

  #ask(measure: Measure, currency: Currency): Places {
    const { aggregate = 'count' } = measure;
    const [field, where] = [fieldOfMeasure(measure), this.filterOf(measure)];
    const placeOf = (figure: Figure): number => this.figures.push(figure) - 1;
    const value = placeOf(
      aggregate === 'count_distinct'
        ? { function: 'count', isDistinct: true, field, where }
        : { function: aggregate, field, where },
    );
    const ofCurrency = field === undefined ? [] : currencyFigures(currency, field, where);
    return { value, currency, ofCurrency: ofCurrency.map(placeOf) };
  }

  #read(measure: Measure, figures: readonly Plain[] | undefined): Amount {
    const places = present(this.#places.get(measure), 'a measure');
    const at = (place: number): Plain => figures?.[place] ?? null;
    const currency = currencyIn(places.currency, places.ofCurrency.map(at));
    if (currency === undefined) return MIXED;
    const startsAtZero = measure.aggregate === 'sum' || measure.aggregate?.startsWith('count');
    return { value: at(places.value) ?? (startsAtZero ? 0 : null), currency, isMixed: false };
  }
}
