import { expect, it, onTestFinished, vi } from 'vitest';
import { StorageClient } from './storage-client.js';

/** Uploads "abcd" in two chunks to a server that meets its requests with `faults`, in turn. */
async function uploadThrough(faults) {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const sent = [];
  const data = { fileId: 'f', chunkSize: 2, totalChunks: 2, resumeToken: 't' };
  async function fetch(url, { body }) {
    sent.push(body instanceof Blob ? await body.text() : url.split('/').at(-1));
    const fault = faults.shift();
    if (fault === 'cut') throw new TypeError('fetch failed');
    if (fault === 'proxy') return new Response('Bad gateway', { status: 502 });
    if (fault) return Response.json({ error: { code: fault } }, { status: 409 });
    return Response.json({ success: true, data });
  }
  let outcome;
  new StorageClient({ url: 'http://app.test', fetch }).upload(new File(['abcd'], 'a')).then(
    ({ id }) => (outcome = id),
    (error) => (outcome = error.code ?? error.message),
  );
  while (outcome === undefined) await vi.advanceTimersByTimeAsync(1000);
  return [outcome, sent.join(' ')];
}

it.each([
  [[null, null, 'cut', 'proxy', null, 'cut'], 'f', 'chunked ab cd cd cd complete complete'],
  [[null, 'cut', 'cut', 'cut', 'cut'], 'fetch failed', 'chunked ab ab ab ab'],
  [[null, 'RESOURCE_CONFLICT'], 'RESOURCE_CONFLICT', 'chunked ab'],
])('sends again only what broke off: %j', async (faults, ...expected) => {
  expect(await uploadThrough(faults)).toEqual(expected);
});
