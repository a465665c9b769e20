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
  /** The path of the field in which each record names its own. There are several where it is not clear which. */
  paths: string[];
  /** The path of the lookup that those go through, if it is the record's master that names it. */
  master?: string;
  /** That of a record which names none, if that is known. */
  usual: string | undefined;
}

/** `currency`, or `price_currency` for the amounts whose names start with `price`. */
const USUAL_NAME = /^(?<stem>\w+_)?currency(?:_code|_iso_code)?$/;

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
  const config = end?.field.currencyConfig;
  const usual = currency ?? (isJsonObject(config) ? config.defaultCurrency : undefined);
  return {
    code: currency ?? fixed,
    ...(varies ? pathsBeside(end, lookups, registry) : { paths: [] }),
    usual: typeof usual === 'string' ? usual : undefined,
  };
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
function pathsBeside(
  { object, field }: Step,
  lookups: string[],
  registry: Registry,
): Pick<Currency, 'paths' | 'master'> {
  const fields = [...object.fields.values()];
  const own = currencyFields(fields, field.name);
  if (own.length > 0) return { paths: own.map((name) => [...lookups, name].join('.')) };
  const master = fields.find((each) => fieldTraits(each).isOwned);
  const parent = lookups.length < LIMITS.pathHops && registry.object(master?.reference ?? '');
  const inherited = parent ? currencyFields([...parent.fields.values()], field.name) : [];
  if (!master || inherited.length === 0) return { paths: [] };
  const lookup = [...lookups, master.name].join('.');
  return { paths: inherited.map((name) => `${lookup}.${name}`), master: lookup };
}

/** The field that is named after an amount, or else those that are named for all, or else the selects of codes. */
function currencyFields(fields: readonly ResolvedField[], amount: string): string[] {
  const words = fields.filter((field) => {
    const { holds, isComparable } = fieldTraits(field);
    return holds === 'string' && isComparable && !isList(field);
  });
  const stemOf = ({ name }: ResolvedField): string | undefined =>
    USUAL_NAME.exec(name)?.groups?.stem;
  const likeliest = [
    words.filter((field) => `${amount}_`.startsWith(stemOf(field) ?? '.')),
    words.filter((field) => USUAL_NAME.test(field.name) && stemOf(field) === undefined),
    words.filter(
      ({ options = [] }) =>
        options.length > 1 &&
        options.every(({ value }) => CURRENCY_CODES.includes(value.toUpperCase())),
    ),
  ].find((some) => some.length > 0);
  return likeliest?.map(({ name }) => name) ?? [];
}
