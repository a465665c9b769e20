import { expect, it } from 'vitest';
import { contact, ID, withContacts } from '../support/contacts.js';

const text = { type: 'text' };
const records = (count) => Array(count).fill({ fax: '9' });

const VERBS = {
  save: () => ['PUT', '/meta/object/contact?force=true', contact({})],
  revert: (commitId) => ['POST', `/packages/${ID}/commits/${commitId}/revert?`],
  uninstall: () => ['DELETE', `/packages/${ID}?`],
};

it.each([
  ['save', 1, 20, '409 METADATA_CONFLICT'],
  ['save', 1, 10, '200'],
  ['save', 200, 20, '200'],
  ['save', 200, 21, '409 METADATA_CONFLICT'],
  ['revert', 0, 11, '409 METADATA_CONFLICT'],
  ['revert', 1, 1, '200'],
  ['uninstall', 1, 20, '409 METADATA_CONFLICT'],
])(
  'answers a %s that was planned over %i values, and meets %i more, with %s',
  async (verb, seen, more, verdict) => {
    const { api } = await withContacts({});
    const { commitId } = await api.save('object', contact({ fax: text }));
    const [method, path, body] = VERBS[verb](commitId);
    await api.createMany('contact', records(seen));
    const { digest } = await api.plan(method, path, body);
    await api.createMany('contact', records(more));
    expect(await api.verdict(method, `${path}&ifDigest=${digest}`, body)).toBe(verdict);
  },
);
