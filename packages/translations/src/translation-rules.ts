import { fieldOf, type Reference, type Registry, type TypeRules } from '@objectsmith/registry';
import {
  checkShape,
  didYouMean,
  isJsonObject,
  issueAt,
  LIMITS,
  TranslationDataSchema,
  type Issue,
  type ItemKey,
  type JsonObject,
  type TranslationDefinition,
} from '@objectsmith/spec';
import { bundlesOf, OWN_KEYS } from './bundles.js';
import { mentionsIn } from './mentions.js';
import { underPresentNames } from './present-names.js';

/** An outdated translation does not crowd the other warnings out of a plan. */
const MOST_WARNINGS = 20;

/** A text that is faulty, or about nothing, is passed over. So a translation has warnings, and refuses no change. */
export const translationRules: TypeRules<TranslationDefinition> = {
  *references(translation) {
    const body = translation as JsonObject;
    // Texts that stand under no locale are shown to nobody, and are still about something.
    yield* mentionsIn(body);
    for (const [key, data] of Object.entries(body)) {
      if (isJsonObject(data)) yield* mentionsIn(data, [key]);
    }
  },
  check(_, { row, registry }) {
    const warnings: Issue[] = [];
    for (const warning of cautions(row, registry)) {
      if (warnings.push(warning) >= MOST_WARNINGS) break;
    }
    return { problems: [], warnings };
  },
  isIdle: () => false,
  reach: () => undefined,
  ownRecords: null,
};

function* cautions(row: ItemKey & { body: JsonObject }, registry: Registry): Generator<Issue> {
  const bundles = bundlesOf(row.body);
  if (bundles.length > LIMITS.locales) {
    const message = `An app has at most ${LIMITS.locales} locales, and the others are passed over.`;
    yield issueAt(row, [], 'unused_text', message);
    return;
  }
  const read = new Set(bundles.map(({ path }) => path[0]));
  for (const [key, value] of read.has(undefined) ? [] : Object.entries(row.body)) {
    if (OWN_KEYS.includes(key) || read.has(key)) continue;
    const advice = isJsonObject(value)
      ? 'Put texts under a locale such as "de" or "pt-BR", or give the translation a "locale".'
      : 'A locale holds its texts in an object.';
    yield issueAt(row, [key], 'unknown_key', `"${key}" is kept but has no effect. ${advice}`);
  }
  for (const { data, path } of bundles) {
    const { problems, warnings } = checkShape(row, TranslationDataSchema, data, path);
    yield* problems.map((each) => ({ ...each, message: `${each.message} It is passed over.` }));
    yield* warnings;
    for (const mention of mentionsIn(underPresentNames(data, registry), path)) {
      const fault = faultOf(mention, registry);
      if (fault) yield issueAt(row, mention.path, 'unused_text', fault);
    }
  }
}

function faultOf({ target, field, option }: Reference, registry: Registry): string | undefined {
  const unused = (what: string, name: string, known: Iterable<string>): string =>
    `${what} "${name}", so its translation is not used.${didYouMean(name, known)}`;
  const object = registry.object(target.name);
  if (!object) {
    if (field !== undefined) return undefined;
    const names = registry.list('object').map(({ name }) => name);
    return unused('There is no object', target.name, names);
  }
  if (field === undefined) return undefined;
  const found = fieldOf(object, field);
  if (option === undefined) {
    return found ? undefined : unused(`"${object.name}" has no field`, field, object.fields.keys());
  }
  const values = found?.options?.map(({ value }) => value);
  return values && !values.includes(option)
    ? unused(`"${field}" has no option`, option, values)
    : undefined;
}
