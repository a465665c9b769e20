import { randomBytes } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, restore } from '@objectsmith/runtime';
import { expect, it } from 'vitest';
import { boot, scratchFolder, settingsFor } from '../support/app.js';
import { contentOf, storeIn, upload } from '../support/uploads.js';

it('has the files in the one file of a backup, those in the trash too', async () => {
  const app = await boot();
  const api = app.operator;
  await api.save('object', { name: 'paper', fields: { scan: { type: 'file' } } });
  const large = randomBytes(4.5 * 2 ** 20).toString('hex');
  const kept = await api.create('paper', { scan: await upload(app, api, 'large', large) });
  const deleted = await api.create('paper', { scan: await upload(app, api, 'deleted') });
  await api.ok('DELETE', `/data/paper/${deleted.id}`);

  const [files, folder] = [scratchFolder(), scratchFolder()];
  const elsewhere = { ...settingsFor(app.folder), ...storeIn(files) };
  await expect(backUp(join(files, 'none.db'), elsewhere)).rejects.toThrow(
    "would lack the app's files",
  );
  const backup = await backUp(join(files, 'backup.db'), settingsFor(app.folder));
  expect(backup.missingFiles).toBe(0);
  const { file } = await restore(backup.file, settingsFor(folder));
  expect(statSync(file).size).toBeLessThan(backup.bytes - large.length);

  const restored = await boot({ folder });
  await restored.operator.ok('POST', `/trash/paper/${deleted.id}/restore`);
  expect(await contentOf(restored, restored.operator, deleted.scan)).toBe('deleted');
  expect((await contentOf(restored, restored.operator, kept.scan)) === large).toBe(true);

  const [{ chunks }] = restored.sql("select chunks from sys_file where name = 'deleted'");
  rmSync(join(`${file}.files`, JSON.parse(chunks)[0].key));
  expect((await backUp(join(files, 'second.db'), settingsFor(folder))).missingFiles).toBe(1);
});
