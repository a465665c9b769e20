import type { JsonObject } from '@objectsmith/spec';
import { TEXT_FIELD } from '../fields/model.js';
import { memberOf } from '../text/json.js';
import { t } from '../words/t.js';

export const VIEW_KINDS = {
  list: { viewKind: 'list', config: { type: 'grid', columns: [] } },
  form: { viewKind: 'form', config: { sections: [{ fields: [] }] } },
} satisfies Record<string, JsonObject>;

/** What a new item of each type holds at first. One that takes a parameter is about an object. */
const TEMPLATES: Record<string, (object: string) => JsonObject> = {
  object: () => ({
    nameField: 'name',
    fields: { name: { ...TEXT_FIELD, label: t('Name'), required: true } },
  }),
  permission: () => ({ objects: {} }),
  position: () => ({ permissionSets: [] }),
  flow: () => ({ nodes: [{ id: 'start', type: 'start' }], edges: [] }),
  email_template: () => ({ subject: t('Hello'), bodyHtml: `<p>${t('Hello')}</p>` }),
  doc: () => ({ content: '' }),
  book: () => ({ groups: [{ label: t('Help pages'), pages: [] }] }),
  object_extension: (extend) => ({ extend, fields: {} }),
  view: (object) => ({ object, ...VIEW_KINDS.list }),
  app: (objectName) => ({ navigation: [{ type: 'object', objectName }] }),
  // Owners have their records already, so it opens nothing until someone is chosen.
  sharing_rule: (object) => ({
    object,
    type: 'criteria',
    condition: 'true',
    sharedWith: { type: 'field', value: 'owner_id' },
  }),
  action: (objectName) => ({ objectName, locations: ['record_header'] }),
  mapping: (targetObject) => ({ targetObject, fieldMapping: [] }),
  dataset: (object) => ({
    object,
    dimensions: [],
    measures: [{ name: 'count', label: t('Number of records'), aggregate: 'count' }],
  }),
  report: () => ({ type: 'summary' }),
  dashboard: () => ({ widgets: [] }),
  seed: (object) => ({ object, records: [] }),
  hook: (object) => ({ object, events: ['beforeInsert'], body: { language: 'js', source: '' } }),
  // It sends nothing until its author has given it an address, and switched it on.
  webhook: (object) => ({ object, triggers: ['create'], url: '', isActive: false }),
};

export function isAboutObject(type: string): boolean {
  return memberOf(TEMPLATES, type)?.length === 1;
}

export function templateOf(type: string, object: string): JsonObject {
  return memberOf(TEMPLATES, type)?.(object) ?? {};
}
