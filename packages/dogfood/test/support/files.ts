import { createClient } from '@objectsmith/client';

/** One caller's client for the records of an object. */
export const recordsOf = (app, who, object) =>
  createClient({ url: app.url, token: who.token }).records(object);

/** The values of a file's first rows, as a dry run reads them. A bad row gives its error. */
export async function preview(records, file, options = {}) {
  const { results } = await records.import(file, { ...options, dryRun: true });
  return results.map(({ values, error }) => values ?? error);
}

/** The text of an export, without its byte-order mark. */
export const exported = async (records, query = {}) => (await records.export(query)).text();

/** The refusal of a whole file. */
export const refusal = (promise) =>
  promise.then(
    (result) => ({ accepted: result }),
    ({ status, code, message, details }) => ({ status, code, message, ...details }),
  );
