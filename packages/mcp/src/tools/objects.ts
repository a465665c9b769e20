import { ObjectsmithError, OPERATION_FLAGS, withOffset } from '@objectsmith/core';
import {
  coversRoute,
  holdsScope,
  invokedName,
  isComputed,
  own,
  referenceOf,
  scopeOfAction,
  SYSTEM_FIELD_TYPES,
  USER_OBJECT,
  type FieldDefinition,
  type RouteAnswer,
} from '@objectsmith/spec';
import { z } from 'zod';
import type { Api } from '../api.js';
import { ObjectName } from '../arguments/schemas.js';
import { knownObjects, type KnownObject } from '../known-objects.js';
import { mayUse } from '../may-use.js';
import { defineTool } from '../tool.js';
import { runAction, runnableActions } from './actions.js';

/** The keys of a field that matter to whoever reads or writes its values. */
const TOLD = [
  ...['type', 'label', 'description', 'required', 'requiredWhen', 'readonlyWhen', 'unique'],
  ...['multiple', 'defaultValue', 'minLength', 'maxLength', 'min', 'max', 'scale', 'currency'],
  ...['expression', 'summaryOperations'],
];

export const whoami = defineTool({
  name: 'whoami',
  title: 'Who am I',
  description:
    'Gives the user that you act as, the scopes of your key, and the present time in their time zone. Use the user\'s id to filter for "my" records.',
  route: 'getMyPermissions',
  effect: 'reads',
  input: {},
  async run(_, api) {
    const { tenantId, positions, permissionSets, key } = await api.read('getMyPermissions');
    const { caller, timeZone } = api;
    return {
      user: { id: caller.userId, name: caller.name, email: caller.email },
      organizationId: tenantId,
      positions,
      permissionSets,
      key,
      timeZone,
      now: withOffset(new Date(), timeZone),
    };
  },
});

export const listObjects = defineTool({
  name: 'list_objects',
  title: 'List objects',
  description:
    'Lists the objects (tables) of the app, and what you can do with the records of each.',
  route: 'getMyPermissions',
  effect: 'reads',
  input: { search: z.string().optional().describe('Only those with this in their name or label.') },
  async run({ search = '' }, api) {
    const rights = await api.read('getMyPermissions');
    const objects = (await knownObjects(api))
      .filter(({ name, label = '' }) =>
        `${name} ${label}`.toLowerCase().includes(search.toLowerCase()),
      )
      .map(({ name, label, description }) => ({
        name,
        label,
        description,
        can: operationsOn(name, rights, api),
      }));
    return { total: objects.length, objects };
  },
});

export const describeObject = defineTool({
  name: 'describe_object',
  title: 'Describe an object',
  description:
    "Gives an object's fields with their types and options, its validation rules, its actions, and the objects that point at it. Call it before you query or write.",
  route: 'getMyPermissions',
  effect: 'reads',
  input: { object: ObjectName },
  async run({ object: name }, api) {
    const rights = await api.read('getMyPermissions');
    const all = await knownObjects(api);
    const object = all.find((each) => each.name === name);
    if (!object) {
      throw new ObjectsmithError(
        'OBJECT_NOT_FOUND',
        `There is no object "${name}" that you can use.`,
      );
    }
    const fields = Object.entries(object.fields).map(([field, definition]) => {
      const isLocked = rights.fields[`${name}.${field}`]?.editable === false;
      return [field, describeField(definition, name, isLocked)] as const;
    });
    return {
      name,
      label: object.label,
      description: object.description,
      packageId: object._packageId,
      can: operationsOn(name, rights, api),
      nameField: object.nameField,
      fields: Object.fromEntries(fields),
      systemFields: name === USER_OBJECT ? { id: SYSTEM_FIELD_TYPES.id } : SYSTEM_FIELD_TYPES,
      validations: rulesOf(object, rights),
      actions: await actionsOf(name, api),
      children: all.flatMap((child) =>
        Object.entries(child.fields)
          .filter(([, field]) => referenceOf(field, child.name) === name)
          .map(([field]) => ({ object: child.name, field })),
      ),
    };
  },
});

/** Of a rule that names a hidden field, only what its refusal would say. */
function rulesOf(
  { validations }: KnownObject,
  { fields }: RouteAnswer<'getMyPermissions'>,
): object[] | undefined {
  const hidden = new Set(
    Object.entries(fields).flatMap(([path, { readable }]) =>
      readable ? [] : path.split('.').slice(1),
    ),
  );
  return validations?.map((rule) => {
    const words = JSON.stringify(rule).split(/\\.|\W/);
    return words.some((word) => hidden.has(word))
      ? { name: rule.name, message: rule.message }
      : rule;
  });
}

/** Those that `run_action` may take. `list_actions` says which are offered for a record. */
async function actionsOf(object: string, api: Api): Promise<string[] | undefined> {
  const { access } = api;
  if (!mayUse(access, runAction)) return undefined;
  const isHeld = (name: string): boolean =>
    access.isOperator || access.active?.capabilities.has(name) === true;
  const actions = [...(await runnableActions(api)).values()];
  return actions
    .filter((action) => coversRoute(access.key, scopeOfAction(action)))
    .filter(
      ({ objectName, requiredPermissions = [] }) =>
        objectName === object && requiredPermissions.every(isHeld),
    )
    .map(({ name }) => invokedName(name));
}

function describeField(field: FieldDefinition, object: string, isLocked: boolean): object {
  return {
    ...Object.fromEntries(Object.entries(field).filter(([key]) => TOLD.includes(key))),
    readonly: isLocked || field.readonly === true || isComputed(field) || undefined,
    reference: referenceOf(field, object),
    options: field.options?.map(({ value, label, default: isDefault }) => ({
      value,
      label,
      default: isDefault,
    })),
  };
}

/** What both the user's rights and the key's scopes allow. */
function operationsOn(
  name: string,
  { objects, key }: RouteAnswer<'getMyPermissions'>,
  { caller }: Api,
): string[] {
  const readsUsers = key?.objects?.includes(USER_OBJECT) ?? true;
  const flags = name === USER_OBJECT ? { [OPERATION_FLAGS.read]: readsUsers } : own(objects, name);
  return (['read', 'create', 'edit', 'delete'] as const).filter(
    (operation) =>
      own(flags, OPERATION_FLAGS[operation]) === true &&
      holdsScope(caller.key, operation === 'read' ? 'records:read' : 'records:write'),
  );
}
