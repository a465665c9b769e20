import { remember } from '@objectsmith/core';
import type { Registry } from '@objectsmith/registry';
import type { JsonPath, Measure } from '@objectsmith/spec';
import { currencyOf, fixedCurrencyOf } from './currencies.js';
import { fieldOfMeasure, noSuchMember, type Dataset } from './members.js';
import { endIn } from './paths.js';

export type Fault = [path: JsonPath, message: string];

/** What is wrong among a dataset's own members. A query asks too, since its dataset may never have been checked. */
export function* memberFaults(dataset: Dataset, registry: Registry): Generator<Fault> {
  const { object, measures = [] } = dataset;
  const seen = new Set<string>();
  for (const key of ['dimensions', 'measures'] as const) {
    for (const [at, { name }] of (dataset[key] ?? []).entries()) {
      if (seen.has(name)) {
        yield [[key, at, 'name'], `Two dimensions or measures are named "${name}".`];
      }
      seen.add(name);
    }
  }

  const byName = new Map(measures.map((measure) => [measure.name, measure]));
  const [codeOf, looped] = [declaredCurrencies(dataset, registry), loopsAmong(byName)];
  for (const [at, measure] of measures.entries()) {
    const { name, derived, currency } = measure;
    const end = endIn(object, fieldOfMeasure(measure) ?? '', registry);
    const fixed = end && fixedCurrencyOf(end.field);
    if (fixed !== undefined && currency !== undefined && fixed !== currency) {
      const message = `"${end?.field.name ?? ''}" is in ${fixed}, and a measure does not convert it to ${currency}.`;
      yield [['measures', at], message];
    }
    if (!derived) continue;
    const path = ['measures', at, 'derived', 'of'];
    for (const [place, input] of derived.of.entries()) {
      if (!byName.has(input)) yield [[...path, place], noSuchMember(dataset, 'measure', input)];
    }
    if (looped.has(name)) yield [path, `"${name}" is derived from itself.`];
    const codes = [...new Set([currency, ...derived.of.map(codeOf)].filter(Boolean))];
    if (codes.length > 1 && (derived.op === 'sum' || derived.op === 'difference')) {
      yield [path, `"${name}" mixes amounts in ${codes.join(' and ')}. Keep a measure for each.`];
    }
  }
}

/** The name of a measure on each way that leads back to its start. */
function loopsAmong(byName: ReadonlyMap<string, Measure>): Set<string> {
  const [looped, isOpen] = [new Set<string>(), new Map<string, boolean>()];
  function visit(name: string): void {
    if (isOpen.get(name)) looped.add(name);
    if (isOpen.has(name)) return;
    isOpen.set(name, true);
    for (const input of byName.get(name)?.derived?.of ?? []) visit(input);
    isOpen.set(name, false);
  }
  for (const name of byName.keys()) visit(name);
  return looped;
}

/** All that some measures are derived from, however indirectly. */
export function inputsOf(
  measures: readonly Measure[],
  byName: ReadonlyMap<string, Measure>,
): Set<Measure> {
  const direct = ({ derived }: Measure): Measure[] =>
    derived?.of.flatMap((name) => byName.get(name) ?? []) ?? [];
  const found = new Set(measures.flatMap(direct));
  for (const measure of found) for (const input of direct(measure)) found.add(input);
  return found;
}

/** By a measure's name, the code of the currency that it declares or takes from its inputs. It is empty for none. */
export function declaredCurrencies(
  { object, measures = [] }: Dataset,
  registry: Registry,
): (name: string) => string {
  const known = new Map<string, string>();
  const codeOf = (name: string): string =>
    remember(known, name, () => {
      // A measure that leads back to itself ends here.
      known.set(name, '');
      const measure = measures.find((each) => each.name === name);
      if (!measure?.derived) return (measure && currencyOf(object, measure, registry).code) ?? '';
      const { op, of } = measure.derived;
      return measure.currency ?? derivedCurrency(op, of.map(codeOf));
    });
  return codeOf;
}

/** The currency of what is derived from amounts and plain numbers. The ratio of two amounts has none. */
export function derivedCurrency(
  op: NonNullable<Measure['derived']>['op'],
  codes: readonly string[],
): string {
  if (op !== 'ratio') return codes.find(Boolean) ?? '';
  return codes[1] ? '' : (codes[0] ?? '');
}
