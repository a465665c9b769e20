import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { exportFrom, importInto, WALLED } from '../support/archives.js';
import { organization } from '../support/tenants.js';
import { chunksIn, contentOf, storeIn, upload } from '../support/uploads.js';

const PAPER = { name: 'paper', fields: { scans: { type: 'file', multiple: true } } };

async function bootWalled() {
  const folder = scratchFolder();
  const env = { ...WALLED, ...storeIn(folder) };
  const app = await boot({ env });
  await app.operator.save('object', PAPER);
  return { app, env, chunks: () => chunksIn(join(folder, 'store')) };
}

it("takes a tenant's files along in its archive", async () => {
  const [here, there] = [await bootWalled(), await bootWalled()];
  const { app } = here;
  const admin = await app.member({
    organizationId: await organization(app, 'acme'),
    role: 'admin',
  });
  const [kept, empty, replaced] = [
    await upload(app, admin, '請求書.txt'),
    await upload(app, admin, 'empty', ''),
    await upload(app, admin, 'old'),
  ];
  await upload(app, admin, 'never taken');
  const { id } = await admin.create('paper', { scans: [replaced] });
  await admin.update('paper', id, { scans: [kept, empty] });
  await app.operator.create('paper', { scans: [await upload(app, app.operator, "another's")] });
  const { file } = await exportFrom(app, 'acme', { env: here.env });

  await importInto(there.app, file, {}, there.env);
  const moved = await there.app.signIn(admin.email);
  expect((await moved.read('paper', id)).scans).toEqual([kept, empty]);
  expect([
    await contentOf(there.app, moved, kept),
    await contentOf(there.app, moved, empty),
    there.chunks(),
  ]).toEqual(['請求書.txt', '', 2]);

  // Beside its original, it has other ids and bytes of its own.
  const twin = await importInto(app, file, { slug: 'twin' }, here.env);
  const other = await app.member({ organizationId: twin.organization.id, role: 'admin' });
  const [
    {
      scans: [copy],
    },
  ] = await other.query('paper');
  expect([
    await contentOf(app, other, copy),
    await contentOf(app, other, kept),
    await contentOf(app, admin, copy),
  ]).toEqual(['請求書.txt', 404, 404]);
  expect(here.chunks()).toBe(7);
});
