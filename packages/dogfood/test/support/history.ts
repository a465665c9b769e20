import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { eventually } from './flows.js';

const text = { type: 'text' };
const toFirm = { type: 'lookup', reference: 'firm' };
const ALL = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };

export const FIRM = {
  name: 'firm',
  fields: {
    name: { ...text, unique: true },
    number: { type: 'autonumber', autonumberFormat: 'F-{00}' },
    size: text,
    margin: { type: 'number' },
  },
};
export const BRANCH = {
  name: 'branch',
  sharingModel: 'controlled_by_parent',
  fields: { city: text, firm: { ...toFirm, type: 'master_detail' } },
};
export const DEAL = {
  name: 'deal',
  sharingModel: 'public_read_write',
  fields: { title: text, buyer: toFirm, rivals: { ...toFirm, multiple: true } },
};

/** Firms are private, and `staff` cannot see their margin. */
export const TRADE = {
  id: 'com.test.trade',
  objects: [{ ...FIRM, sharingModel: 'private' }, BRANCH, DEAL],
  permissions: [
    {
      name: 'staff',
      objects: { firm: ALL, branch: ALL, deal: ALL },
      fields: { 'firm.margin': { readable: false, editable: false } },
    },
  ],
};

export const firmWith = (fields, more = {}) => ({
  ...TRADE.objects[0],
  fields: Object.fromEntries(
    Object.entries({ ...FIRM.fields, ...fields }).filter(([, field]) => field),
  ),
  ...more,
});

/** Makes a write, and gives the id of its change. */
export async function change(api, method, path, body?, headers?) {
  const answer = await api.send(method, path, body, headers);
  if (answer.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(answer.body)}`);
  return answer.headers.get('x-change-id');
}

/** A moment that no write shares. */
export async function moment() {
  await sleep(2);
  const now = new Date().toISOString();
  await sleep(2);
  return now;
}

/** Opens a live stream, and gathers its events as they come. */
export async function listen(url, { token }, query, headers = {}) {
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const response = await fetch(`${url}/api/v1/realtime?${new URLSearchParams(query)}`, {
    headers: { authorization: `Bearer ${token}`, ...headers },
    signal: closing.signal,
  });
  const stream = {
    status: response.status,
    events: [],
    lastId: undefined,
    close: () => closing.abort(),
    /** The events, once there are so many. */
    until: (count) =>
      eventually(() => {
        if (stream.events.length < count) throw new Error(JSON.stringify(stream.events.slice(-5)));
        return stream.events;
      }),
    ended: undefined,
  };
  async function gather() {
    let held = '';
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
      const blocks = (held + piece).split('\n\n');
      held = blocks.pop();
      for (const block of blocks) {
        const field = (name) => new RegExp(`^${name}: (.*)$`, 'm').exec(block)?.[1];
        stream.lastId = field('id') ?? stream.lastId;
        if (field('data')) {
          stream.events.push({
            event: field('event'),
            eventId: field('id'),
            ...JSON.parse(field('data')),
          });
        }
      }
    }
  }
  stream.ended = gather().then(
    () => 'ended',
    () => 'cut',
  );
  if (response.ok) await eventually(() => stream.lastId.length, 2);
  return stream;
}
