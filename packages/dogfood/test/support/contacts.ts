import { boot } from './app.js';

export const ID = 'com.test.contacts';

export const contact = (fields, more = {}) => ({ name: 'contact', fields, ...more });

/** An app with a `contact` object in an authored package, and some records. */
export async function withContacts(fields, records = [], manifest = {}) {
  const app = await boot();
  const api = app.operator;
  const { commitId } = await api.createPackage({
    id: ID,
    ...manifest,
    objects: [contact(fields), ...(manifest.objects ?? [])],
  });
  return { app, api, first: commitId, rows: await api.createMany('contact', records) };
}
