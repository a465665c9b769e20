import { CURRENCY_CODES } from '@objectsmith/cells';
import {
  inputsOf,
  lookupTarget,
  type Registry,
  type ResolvedField,
  type Step,
} from '@objectsmith/registry';
import {
  fieldTraits,
  isJsonObject,
  isList,
  isVirtual,
  LIMITS,
  type Measure,
} from '@objectsmith/spec';
import { fieldOfMeasure } from './members.js';
import { endIn } from './paths.js';

/** The currency of a measure's amounts. */
export interface Currency {
  /** What its field or the measure itself declares. */
  code: string | undefined;
  /** The path of the field in which each record names its own. */
  path: string | undefined;
}

const USUAL_NAME = /^currency(?:_code|_iso_code)?$/;

/** The one currency of all of a field's values, if it declares one. */
export function fixedCurrencyOf({ currency, currencyConfig }: ResolvedField): string | undefined {
  const config = isJsonObject(currencyConfig) ? currencyConfig : {};
  const code = currency ?? (config.currencyMode === 'fixed' ? config.defaultCurrency : undefined);
  return typeof code === 'string' ? code : undefined;
}

/** A measure that counts has none, and neither has one that is derived. */
export function currencyOf(object: string, measure: Measure, registry: Registry): Currency {
  const { aggregate = 'count', currency } = measure;
  const path = aggregate.startsWith('count') ? undefined : fieldOfMeasure(measure);
  const end = path === undefined ? undefined : endIn(object, path, registry);
  const fixed = end && fixedCurrencyOf(end.field);
  // A formula over amounts may give a rate, which has no currency. Nobody adds those up.
  const varies =
    end &&
    fixed === undefined &&
    (aggregate === 'sum' || fieldTraits(end.field).filledBy !== 'expression') &&
    holdsMoney(end, registry, new Set());
  const lookups = path?.split('.').slice(0, -1) ?? [];
  return { code: currency ?? fixed, path: varies ? pathBeside(end, lookups, registry) : undefined };
}

function holdsMoney(step: Step, registry: Registry, seen: Set<ResolvedField>): boolean {
  const { field } = step;
  if (!isVirtual(field)) return fieldTraits(field).isMoney;
  if (seen.has(field) || field.summaryOperations?.function === 'count') return false;
  seen.add(field);
  return inputsOf(step, (name) => lookupTarget(registry, name))
    .flatMap((steps) => steps.slice(-1))
    .some((input) => holdsMoney(input, registry, seen));
}

/** A record names its currency, or else its master does. */
function pathBeside({ object }: Step, lookups: string[], registry: Registry): string | undefined {
  const fields = [...object.fields.values()];
  const own = fields.find(namesCurrency);
  if (own) return [...lookups, own.name].join('.');
  const master = fields.find((field) => fieldTraits(field).isOwned);
  const parent = lookups.length < LIMITS.pathHops && registry.object(master?.reference ?? '');
  const inherited = parent && [...parent.fields.values()].find(namesCurrency);
  return master && inherited ? [...lookups, master.name, inherited.name].join('.') : undefined;
}

function namesCurrency(field: ResolvedField): boolean {
  const { holds, isComparable } = fieldTraits(field);
  if (holds !== 'string' || !isComparable || isList(field)) return false;
  const { name, options = [] } = field;
  return (
    USUAL_NAME.test(name) ||
    (options.length > 1 &&
      options.every(({ value }) => CURRENCY_CODES.includes(value.toUpperCase())))
  );
}
