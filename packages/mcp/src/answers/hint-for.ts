import { FILTER_OPERATORS, type ObjectsmithError } from '@objectsmith/core';
import { didYouMean, FIELD_TYPES, SYSTEM_FIELDS, type ErrorCode } from '@objectsmith/spec';
import { knownObjects, type Reader } from '../known-objects.js';
import { howToGetOne } from '../tools/packages.js';

const LISTED = 60;

const HINTS: Partial<Record<ErrorCode, string>> = {
  INVALID_FILTER: `A filter is {"field": value} or {"field": {"$op": value}}, with ${FILTER_OPERATORS.join(' ')}, joined by {"$and": […]}, {"$or": […]} or {"$not": {…}}. Name a field of a lookup by its path, as in "account.name". A date token has braces: "{today}".`,
  VALIDATION_FAILED: 'Nothing was written. describe_object gives the types, options and rules.',
  RECORD_NOT_FOUND:
    'An id is the "id" of a record, not its name or number. Find it with query_records.',
  CHANGE_NOT_FOUND: 'list_changes has the ids. A write that altered nothing leaves no change.',
  CHANGE_CONFLICT:
    'Nothing was done. If the user wants the later edits overwritten, repeat the call with force: true.',
  DESTRUCTIVE_CHANGE:
    'Nothing was done. Tell the user what would be hidden. If they agree, repeat the call with force: true.',
  INVALID_METADATA:
    'Mend what the issues name. describe_metadata_type gives the keys, and get_metadata an item to follow.',
  METADATA_CONFLICT: 'Read the item or plan again, and go on from what is there now.',
  NOT_OVERRIDABLE:
    'To add fields to a shipped object, save an object_extension {"extend": its name, "fields": {…}} in a writable package.',
  IDEMPOTENCY_KEY_REUSED: 'Nothing was written. Repeat the call with a new idempotencyKey.',
};

/** What a model can do about a refusal, beyond what its message says. `object` is the one that the call names. */
export async function hintFor(
  { code, message, details }: ObjectsmithError,
  object: string | undefined,
  reader: Reader,
): Promise<string | undefined> {
  if (typeof details?.scope === 'string') {
    return 'No other call gets around this. Ask the user to do it, or to give you a key with that scope.';
  }
  if (code === 'WRITABLE_PACKAGE_REQUIRED' || message.startsWith('There is no package')) {
    return `list_packages has the ids, and says which are writable. ${howToGetOne(reader)}`;
  }
  if (message.includes('is not a field type')) return `The types are: ${FIELD_TYPES.join(', ')}.`;
  if (code === 'OBJECT_NOT_FOUND') {
    const objects = await knownObjects(reader);
    const [, given = ''] = /"(.*)"/.exec(message.toLowerCase()) ?? [];
    const stem = given.replace(/s$/, '');
    const alike = objects.filter(({ name, label }) =>
      `${name} ${label?.toLowerCase()}`.includes(stem),
    );
    const names = (alike.length > 0 ? alike : objects).map(({ name }) => name);
    return didYouMean(given, names).trim() || `Use one of: ${some(names, 'list_objects')}`;
  }
  if (object !== undefined && message.includes(`"${object}" has no field`)) {
    const found = (await knownObjects(reader)).find(({ name }) => name === object);
    const names = found && [...Object.keys(found.fields), ...SYSTEM_FIELDS];
    return names && `Its fields are: ${some(names, 'describe_object')}`;
  }
  return HINTS[code];
}

function some(names: readonly string[], tool: string): string {
  const more = names.length > LISTED ? `, and ${names.length - LISTED} more that ${tool} has` : '';
  return `${names.slice(0, LISTED).join(', ')}${more}.`;
}
