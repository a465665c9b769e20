import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { backUp, restore } from '@objectsmith/runtime';
import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { boot, scratchFolder, settingsFor } from '../support/app.js';
import { startBucketServer } from '../support/bucket-server.js';
import { contentOf, getFile, sweepNow, theirStorage, upload } from '../support/uploads.js';

// A bucket may fail a call now and then. That reaches the client as a 503, and the published one does not try again.
const retry = { count: 1, condition: /Storage Upload Failed: Service Unavailable/ };

it(
  'keeps files in a real S3 server, for two nodes, a backup and an erasure',
  { retry },
  async () => {
    const bucket = await startBucketServer();
    onTestFinished(bucket.stop);
    const options = { env: { OS_STORAGE_URL: bucket.url }, logger: pino({ level: 'error' }) };
    const app = await boot(options);
    const other = await boot({ ...options, folder: app.folder });
    const api = app.operator;
    await api.save('object', {
      name: 'paper',
      fields: { scans: { type: 'file', multiple: true } },
    });

    const text = randomBytes(4.5 * 2 ** 20).toString('hex');
    const { data } = await theirStorage(app, api).upload(new File([text], '請求書.txt'));
    const given = [
      data.fileId,
      await upload(app, api, 'chunked', text),
      await upload(app, api, 'empty', ''),
    ];
    const { id, scans } = await api.create('paper', { scans: given });
    const [whole, chunked, empty] = scans;
    const edge = 8 * 2 ** 20;
    for (const file of [whole, chunked]) {
      expect((await contentOf(other, api, file)) === text).toBe(true);
      const part = await getFile(other, api, file, {
        headers: { range: `bytes=${edge - 5}-${edge + 4}` },
      });
      expect([part.status, await part.text()]).toEqual([206, text.slice(edge - 5, edge + 5)]);
    }
    expect(await contentOf(other, api, empty)).toBe('');

    const start = (who) =>
      who.send('POST', '/storage/upload/presigned', { filename: 'a', size: 5 });
    const { uploadUrl } = (await start(api)).body.data;
    for (const [sent, status] of [
      ['tiny', 400],
      ['too long', 413],
    ]) {
      const body = new Blob([sent]).stream();
      expect((await fetch(uploadUrl, { method: 'PUT', body, duplex: 'half' })).status).toBe(status);
    }
    await sweepNow(app);
    expect(await bucket.keys()).toHaveLength(5);

    const [backup, folder] = [join(scratchFolder(), 'backup.db'), scratchFolder()];
    await backUp(backup, { ...settingsFor(app.folder), ...options.env });
    await api.ok('DELETE', `/data/paper/${id}`);
    await api.ok('DELETE', `/trash/paper/${id}`);
    await sweepNow(app);
    expect(await bucket.keys()).toEqual([expect.stringMatching(/^app\/store-/)]);
    const env = { OS_STORAGE_URL: bucket.url.replace('/app?', '/restored?') };
    await restore(backup, { ...settingsFor(folder), ...env });
    const restored = await boot({ folder, env });
    expect((await contentOf(restored, restored.operator, chunked)) === text).toBe(true);

    await other.restart({ env: { OS_STORAGE_URL: bucket.url.replace('tester:', 'tester:wrong') } });
    expect((await start(other.operator)).body.error).toMatchObject({
      httpStatus: 503,
      message: expect.stringContaining('answers SignatureDoesNotMatch'),
    });
  },
);
