import { isWalled, ObjectsmithError, parseRequest, present, type Caller } from '@objectsmith/core';
import { writeRequest, type CoreParts, type Handlers } from '@objectsmith/feature';
import { defineVerb, deleteMetaItem, saveMetaItem } from '@objectsmith/metadata-protocol';
import {
  JsonObjectSchema,
  ROUTES,
  sourceOf,
  toJson,
  WriteOptionsSchema,
  type RouteAnswer,
  type SHARING_RULE_ROUTES,
  type SharingRuleDefinition,
} from '@objectsmith/spec';
import { z } from 'zod';
import { criteriaCondition } from './criteria-condition.js';

type Row = RouteAnswer<'getSharingRule'>;

const type = 'sharing_rule';

const RequestSchema = WriteOptionsSchema.extend({
  name: z.string(),
  ifMatch: z.string().optional(),
});

const saveRule = defineVerb({
  operation: saveMetaItem.operation,
  request: RequestSchema.extend({ rule: JsonObjectSchema }),
  async intend(context, { rule, ...request }) {
    // That client means a rule for its caller's organization alone.
    if (isWalled(context.services.environment.tenancy.posture)) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'A sharing rule holds in every organization. If you want that, save it at /meta/sharing_rule.',
      );
    }
    const { criteria, recipientType, recipientId, ...keys } = parseRequest(
      ROUTES.saveSharingRule.body,
      rule,
    );
    const sharedWith = { type: recipientType, value: recipientId };
    const item = toJson({ ...keys, condition: criteriaCondition(criteria), sharedWith });
    return {
      ...(await saveMetaItem.intend(context, { ...request, type, item })),
      answer: ({ next, receipt }): RouteAnswer<'saveSharingRule'> => ({
        ...rowOf(present(next.registry.definition(type, request.name), 'the rule')),
        ...receipt,
      }),
    };
  },
});

const deleteRule = defineVerb({
  operation: deleteMetaItem.operation,
  request: RequestSchema,
  async intend(context, request) {
    return {
      ...(await deleteMetaItem.intend(context, { ...request, type })),
      answer: ({ next, receipt }): RouteAnswer<'deleteSharingRule'> => ({
        deleted: !next.registry.served({ type, name: request.name }),
        ...receipt,
      }),
    };
  },
});

/** The routes by which ObjectStack's client manages sharing rules. */
export function ruleHandlers({
  environment,
  protocol,
}: CoreParts): Handlers<keyof typeof SHARING_RULE_ROUTES> {
  const [save, remove] = [protocol.verb(saveRule), protocol.verb(deleteRule)];

  async function rowsFor(caller: Caller): Promise<Row[]> {
    const { items } = await protocol.items.list(caller, type);
    const { registry } = environment.current;
    return items.flatMap(({ name }) => registry.definition(type, name as string) ?? []).map(rowOf);
  }

  return {
    listSharingRules: async ({ caller, query: { object, activeOnly } }) => ({
      data: (await rowsFor(caller)).filter(
        (row) => (object ?? row.object_name) === row.object_name && (row.active || !activeOnly),
      ),
    }),
    async getSharingRule({ caller, params: { name } }) {
      const row = (await rowsFor(caller)).find((each) => each.name === name);
      if (row) return row;
      throw new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no sharing rule "${name}".`);
    },
    saveSharingRule: (request) =>
      save(request.caller, { ...writeRequest(request), type, rule: request.raw.body }),
    deleteSharingRule: (request) => remove(request.caller, { ...writeRequest(request), type }),
  };
}

function rowOf(rule: SharingRuleDefinition): Row {
  return {
    id: rule.name,
    name: rule.name,
    label: rule.label ?? null,
    description: rule.description ?? null,
    object_name: rule.object,
    condition: sourceOf(rule.condition),
    recipient_type: rule.sharedWith.type,
    recipient_id: rule.sharedWith.value,
    access_level: rule.accessLevel ?? 'read',
    active: rule.active ?? true,
  };
}
