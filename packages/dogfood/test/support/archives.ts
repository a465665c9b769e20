import { join } from 'node:path';
import { exportTenant, importTenant } from '@objectsmith/runtime';
import { scratchFolder, settingsFor } from './app.js';
import { flow } from './flows.js';

export const WALLED = { OS_TENANCY_POSTURE: 'isolated' };

const text = { type: 'text' };
const ALL = { allowRead: true, allowCreate: true, allowEdit: true };

export const COUNTRY = {
  name: 'country',
  tenancy: { enabled: false },
  fields: { code: { ...text, unique: true }, name: text },
};
export const FIRM = {
  name: 'firm',
  fields: {
    name: { ...text, unique: true },
    number: { type: 'autonumber', autonumberFormat: 'F-{0000}' },
    tier: { type: 'select', options: [{ value: 'gold' }, { value: 'tin' }] },
    parent: { type: 'tree' },
    boss: { type: 'lookup', reference: 'person' },
    country: { type: 'lookup', reference: 'country' },
    loud: { ...text, expression: 'name + "!"' },
  },
};
export const PERSON = {
  name: 'person',
  sharingModel: 'public_read',
  fields: {
    name: text,
    firm: { type: 'lookup', reference: 'firm' },
    likes: { type: 'lookup', reference: 'firm', multiple: true },
    contact: { type: 'user' },
    facts: { type: 'json' },
    pin: { type: 'secret' },
  },
};

/** Firms and people point at each other, and each new firm starts a flow. */
export const CRM = {
  id: 'com.test.crm',
  objects: [COUNTRY, FIRM, PERSON],
  permissions: [{ name: 'staff', objects: { firm: ALL, person: ALL } }],
  flows: [flow('greet', { objectName: 'firm', triggerType: 'record-after-create' }, [])],
};

export const withFields = (object, fields) => ({
  ...object,
  fields: Object.fromEntries(
    Object.entries({ ...object.fields, ...fields }).filter(([, field]) => field),
  ),
});

/** Exports an organization of an app, and gives the report. */
export const exportFrom = (app, slug, options = {}, server?) =>
  exportTenant(slug, join(scratchFolder(), 'tenant.tar.gz'), options, {
    ...settingsFor(app.folder, server),
    ...options.env,
  });

export const importInto = (app, file, options = {}, env = WALLED) =>
  importTenant(file, options, { ...settingsFor(app.folder), ...env });

/** What a refusal names. */
export const problemsOf = (attempt) =>
  attempt.then(
    () => [],
    (error) => error.details?.problems ?? Promise.reject(error),
  );
