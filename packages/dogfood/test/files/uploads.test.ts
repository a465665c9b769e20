import { randomBytes } from 'node:crypto';
import { createClient } from '@objectsmith/client';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { exported, recordsOf } from '../support/files.js';
import { endedRuns, eventually, flow } from '../support/flows.js';
import { listen } from '../support/history.js';
import { hookOf } from '../support/hooks.js';
import { twoTenants } from '../support/tenants.js';
import { contentOf, getFile, theirStorage, upload } from '../support/uploads.js';

const env = { OS_TENANCY_POSTURE: 'isolated', OS_LIMIT_FILES_MB: '20' };
const app = await bootShared({ env });
const all = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
await app.operator.createPackage({
  id: 'com.test.claims',
  objects: [
    {
      name: 'claim',
      fields: {
        title: { type: 'text' },
        receipt: { type: 'file', accept: ['.pdf', 'text/*'], maxSize: 100 },
        photos: { type: 'image', multiple: true },
        scan: { type: 'file' },
        called: { type: 'text', expression: 'receipt == null ? "" : receipt.name' },
      },
    },
    { name: 'deed', fields: { inbox: { type: 'file' }, scan: { type: 'file' } } },
    { name: 'copy', fields: { paper: { type: 'file' }, note: { type: 'text' } } },
  ],
  permissions: [
    { name: 'staff', objects: { claim: all, copy: all, deed: all } },
    {
      name: 'auditor',
      objects: { claim: { ...all, viewAllRecords: true }, copy: all },
      fields: {
        'claim.scan': { readable: false },
        'claim.receipt': { readable: true, editable: false },
      },
    },
  ],
  views: [
    {
      name: 'apply',
      object: 'claim',
      viewKind: 'form',
      config: {
        sections: [{ fields: ['title', 'photos'] }],
        sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/apply' },
      },
    },
  ],
});
const { a, b } = await twoTenants(app, ['staff']);
const ann = a.member;
const faults = async (who, data, path = '/data/claim') =>
  (await who.send('POST', path, data)).details?.fields.map(({ field, code }) => `${field} ${code}`);
const put = (url, body) =>
  fetch(url, { method: 'PUT', body, duplex: 'half' }).then(({ status }) => status);

it("serves the published client's storage, and gives a record's files as they were uploaded", async () => {
  const storage = theirStorage(app, ann);
  const name = 'فاتورة "請求書" é 🧾.pdf';
  const { data } = await storage.upload(
    new File(['0123456789'], name, { type: 'application/pdf' }),
  );
  expect(data).toMatchObject({ name, size: 10, mimeType: 'application/pdf' });
  const stream = await listen(app.url, ann, { object: 'claim' });
  const claim = await ann.create('claim', { receipt: data.fileId, photos: [] });
  const url = `/api/v1/storage/files/${data.fileId}`;
  const receipt = { id: data.fileId, name, size: 10, mimeType: 'application/pdf', url };
  expect(claim).toMatchObject({ receipt, photos: [], scan: null, called: name });
  expect((await stream.until(1))[0].record.receipt).toEqual(receipt);
  expect(
    await ann.update('claim', claim.id, { ...claim, receipt: { ...receipt, name: 'x' } }),
  ).toMatchObject({ receipt });
  expect(
    await ann.values('claim', 'id', { where: { receipt: { $null: false }, photos: null } }),
  ).toEqual([claim.id]);
  expect(await ann.verdict('POST', '/data/claim/query', { where: { receipt: receipt.id } })).toBe(
    '400 INVALID_FILTER',
  );

  const address = await storage.getDownloadUrl(receipt.id);
  const whole = await fetch(address);
  expect(await whole.text()).toBe('0123456789');
  const [, encoded] = /^attachment; .*filename\*=UTF-8''(.*)$/.exec(
    whole.headers.get('content-disposition'),
  );
  expect(decodeURIComponent(encoded)).toBe(name);
  const head = await fetch(address, { method: 'HEAD' });
  expect([head.status, head.headers.get('content-length')]).toEqual([200, '10']);
  expect((await fetch(address.replace(/token=\d/, 'token=9'))).status).toBe(403);
  expect((await fetch(app.url + url)).status).toBe(401);

  const bytes = randomBytes(2500);
  const started = await storage.initChunkedUpload({
    filename: 'a.bin',
    totalSize: 2500,
    chunkSize: 1000,
  });
  const { uploadId, resumeToken } = started.data;
  await storage.uploadPart(uploadId, 0, resumeToken, bytes.subarray(0, 1000));
  expect(await ann.verdict('POST', `/storage/upload/chunked/${uploadId}/complete`)).toBe(
    '409 RESOURCE_CONFLICT',
  );
  expect(await faults(ann, { scan: uploadId })).toEqual(['scan file_not_found']);
  const { data: done } = await storage.resumeUpload(uploadId, new Blob([bytes]), 1000, resumeToken);
  for (const [range, status, part, told] of [
    ['bytes=990-2010', 206, bytes.subarray(990, 2011), 'bytes 990-2010/2500'],
    ['bytes=-3', 206, bytes.subarray(-3), 'bytes 2497-2499/2500'],
    ['bytes=0-1,9-10', 200, bytes, null],
    ['bytes=2500-', 416, Buffer.alloc(0), 'bytes */2500'],
  ]) {
    const answer = await getFile(app, ann, done, { headers: { range } });
    expect([answer.status, answer.headers.get('content-range')]).toEqual([status, told]);
    expect(Buffer.from(await answer.arrayBuffer())).toEqual(part);
  }
  expect(await contentOf(app, ann, await upload(app, ann, 'empty.txt', ''))).toBe('');
});

it('takes the announced bytes once, within the limits', async () => {
  const start = (size, who = ann) =>
    who.send('POST', '/storage/upload/presigned', { filename: 'a.txt', size });
  const { uploadUrl, fileId } = (await start(5)).body.data;
  const unsized = (text) => new Blob([text]).stream();
  expect(await put(uploadUrl, 'too long')).toBe(413);
  expect(await put(uploadUrl, unsized('too long'))).toBe(413);
  expect(await put(uploadUrl, unsized('tiny'))).toBe(400);
  expect(await put(uploadUrl.replace(fileId, (await start(5)).body.data.fileId), 'other')).toBe(
    403,
  );
  const racing = await Promise.all([put(uploadUrl, 'first'), put(uploadUrl, 'other')]);
  expect(racing.toSorted()).toEqual([200, 409]);
  const [won, lost] = racing[0] === 200 ? ['first', 'other'] : ['other', 'first'];
  const file = await ann.ok('POST', '/storage/upload/complete', { fileId });
  expect([await put(uploadUrl, won), await put(uploadUrl, lost)]).toEqual([200, 409]);
  expect([file.mimeType, await contentOf(app, ann, file)]).toEqual(['text/plain', won]);

  expect((await start(6 * 2 ** 30)).code).toBe('PAYLOAD_TOO_LARGE');
  const large = 15 * 2 ** 20;
  expect([(await start(large, b.member)).status, (await start(large, b.admin)).status]).toEqual([
    200, 429,
  ]);
  // A try that broke off makes way for the next one of its sender, and for no other file.
  const [broken, again] = [await start(large), await start(large)];
  const other = await ann.send('POST', '/storage/upload/chunked', {
    filename: 'b',
    totalSize: large,
  });
  expect([broken.status, again.status, other.status]).toEqual([200, 200, 429]);
  expect(await put(broken.body.data.uploadUrl, 'late')).toBe(404);

  const [big, page] = [
    await upload(app, ann, 'a.pdf', 'x'.repeat(101)),
    await upload(app, ann, 'a.zip'),
  ];
  expect(
    await faults(ann, {
      receipt: { ...big, size: 1 },
      photos: [{ ...page, mimeType: 'image/png' }],
    }),
  ).toEqual(['receipt max_size', 'photos file_type']);
  expect(await faults(ann, { receipt: page.id, scan: 5 })).toEqual([
    'scan invalid_type',
    'receipt file_type',
  ]);
});

it('lets nothing run on its origin', async () => {
  for (const [name, claimed, type, disposition] of [
    ['a.html', 'Text/HTML; charset=utf-8', 'application/octet-stream', 'attachment'],
    ['a.html', '', 'application/octet-stream', 'attachment'],
    ['a.svg', 'image/svg+xml', 'image/svg+xml', 'attachment'],
    ['a.html', 'image/png', 'image/png', 'inline'],
  ]) {
    const { headers } = await getFile(
      app,
      ann,
      await upload(app, ann, name, '<script>1</script>', claimed),
    );
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': type,
      'content-disposition': `${disposition}; filename="${name}"`,
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringMatching(
        /^sandbox allow-same-origin; default-src 'none'/,
      ),
    });
  }
});

it('gives a file to those who read its record and field, and to no other tenant', async () => {
  const [receipt, scan, loose] = await Promise.all(
    ['r.txt', 's.txt', 'l.txt'].map((name) => upload(app, ann, name)),
  );
  const claim = await ann.create('claim', { receipt, scan });
  const [peer, auditor] = [
    await app.member({ organizationId: a.id, sets: ['staff'] }),
    await app.member({ organizationId: a.id, sets: ['auditor'] }),
  ];
  const seenBy = (who) =>
    Promise.all([receipt, scan, loose].map((file) => contentOf(app, who, file)));
  expect(await seenBy(ann)).toEqual(['r.txt', 's.txt', 'l.txt']);
  expect(await seenBy(auditor)).toEqual(['r.txt', 404, 404]);
  for (const stranger of [peer, b.admin]) {
    expect(await seenBy(stranger)).toEqual([404, 404, 404]);
    for (const paper of [receipt, loose]) {
      expect(await faults(stranger, { paper }, '/data/copy')).toEqual(['paper file_not_found']);
    }
    expect(await stranger.verdict('POST', '/storage/upload/complete', { fileId: loose.id })).toBe(
      '404 FILE_NOT_FOUND',
    );
  }
  expect(await faults(auditor, { paper: scan }, '/data/copy')).toEqual(['paper file_not_found']);

  const { paper } = await auditor.create('copy', { paper: receipt });
  expect(paper).toMatchObject({ name: 'r.txt', id: expect.not.stringContaining(receipt.id) });
  await ann.update('claim', claim.id, { receipt: null });
  expect([
    await contentOf(app, auditor, paper),
    await contentOf(app, ann, paper),
    await contentOf(app, ann, receipt),
  ]).toEqual(['r.txt', 404, 404]);
  const { entries } = await ann.get(`/data/claim/${claim.id}/history`);
  expect(entries[0].changes).toContainEqual({ field: 'receipt', from: receipt, to: null });
});

it('takes the files of a public form, and no others through it', async () => {
  const { storage } = createClient({ url: app.url });
  const send = (file, field = 'photos', org = 'a') =>
    storage.upload(file, { form: { slug: 'apply', org, field } });
  const [photo, foreign] = [
    await send(new File(['cat'], 'cat.png')),
    await send(new File(['dog'], 'dog.png'), 'photos', 'b'),
  ];
  await expect(send(new File(['x'], 'a.png'), 'scan')).rejects.toThrow('no field of this form');
  await expect(send(new File(['x'], 'a.exe'))).rejects.toThrow('takes only image/* files');
  await expect(send(new File([Buffer.alloc(10 * 2 ** 20 + 1)], 'a.png'))).rejects.toThrow(
    'at most 10 MB',
  );

  const submit = '/forms/apply/submit?org=a';
  const { id } = await app.anonymous.ok('POST', submit, { photos: [photo] });
  const [stored] = (await a.admin.read('claim', id)).photos;
  expect(stored).toEqual(photo);
  expect([stored.mimeType, await contentOf(app, a.admin, stored)]).toEqual(['image/png', 'cat']);
  for (const other of [photo, foreign, await upload(app, ann, 'own.png')]) {
    expect(await faults(app.anonymous, { photos: [other.id] }, submit)).toEqual([
      'photos file_not_found',
    ]);
  }

  app.sql("update sys_file set size = 1073741824 where form = 'apply'");
  await expect(send(new File(['x'], 'a.png'))).rejects.toThrow('takes no more files');
  app.sql("update sys_file set size = 3 where form = 'apply'");
});

it('shows hooks and flows whole files, lets them pass one on, and exports what imports again', async () => {
  const source =
    'if (ctx.input.paper) ctx.input.note = ctx.input.paper.name + " " + ctx.input.paper.size';
  await app.operator.save('hook', hookOf('note_paper', 'copy', 'beforeInsert', source));
  const start = { objectName: 'claim', triggerType: 'record-after-create' };
  const node = ['create_record', { objectName: 'copy', fields: { paper: '{record.scan}' } }];
  await app.operator.save('flow', flow('keep_scan', start, [node]));
  const admin = b.admin;
  const [scan, ...photos] = await Promise.all(
    ['scan.txt', '=a; b (1).png', '[c].png'].map((name) => upload(app, admin, name)),
  );
  const claim = await admin.create('claim', { scan: scan.id, photos });
  expect(await endedRuns(admin, 'keep_scan')).toMatchObject([{ status: 'completed' }]);
  const [copy] = await admin.query('copy');
  expect([copy.note, await contentOf(app, admin, copy.paper)]).toEqual(['scan.txt 8', 'scan.txt']);

  const records = recordsOf(app, admin, 'claim');
  const csv = await exported(records, { where: { id: claim.id }, fields: ['scan', 'photos'] });
  expect(csv).toContain(`,scan.txt (${scan.url}),`);
  await admin.update('claim', claim.id, { scan: null, photos: [] });
  expect(await records.import(csv, { writeMode: 'update' })).toMatchObject({ updated: 1 });
  expect(await admin.read('claim', claim.id)).toMatchObject({ scan, photos });
  const { results } = await records.import('scan\nhttps://example.com/a.pdf', { dryRun: true });
  expect(results[0].error.message ?? results[0].error).toContain('Leave the column out');
});

it('lets hooks and flows pass on the files that leave their record, and none that its writer was refused', async () => {
  const keep = 'await object("copy").insert({ paper: ctx.previous.scan })';
  const move =
    'if (ctx.input.inbox) Object.assign(ctx.input, { scan: ctx.input.inbox, inbox: null })';
  const start = { objectName: 'deed', triggerType: 'record-after-update' };
  const node = ['create_record', { objectName: 'copy', fields: { paper: '{previous.scan}' } }];
  await app.operator.save('hook', hookOf('move_scan', 'deed', 'beforeInsert', move));
  await app.operator.save('hook', hookOf('keep_old', 'deed', 'afterUpdate afterDelete', keep));
  await app.operator.save(
    'hook',
    hookOf('keep_later', 'deed', 'afterDelete', keep, { async: true }),
  );
  await app.operator.save('flow', flow('keep_old', start, [node]));
  const [writer, peer] = [
    await app.member({ organizationId: a.id, sets: ['staff'] }),
    await app.member({ organizationId: a.id, sets: ['staff'] }),
  ];
  const [first, second] = [await upload(app, writer, 'v1'), await upload(app, writer, 'v2')];
  const { id, scan } = await writer.create('deed', { inbox: first });
  for (const inbox of [scan.id, [scan.id]]) {
    expect(await peer.verdict('POST', '/data/deed', { inbox })).toBe('400 VALIDATION_FAILED');
  }

  await writer.update('deed', id, { scan: second });
  expect(await endedRuns(a.admin, 'keep_old')).toMatchObject([{ status: 'completed' }]);
  // For a day, its uploader could attach it anyway. The first is a copy, which has none.
  app.sql(`update sys_file set uploaded_by = null where id = '${second.id}'`);
  await writer.ok('DELETE', `/data/deed/${id}`);
  await eventually(async () => {
    const kept = await writer.values('copy', 'paper');
    const contents = await Promise.all(kept.map((file) => contentOf(app, writer, file)));
    expect(contents.sort()).toEqual(['v1', 'v1', 'v2', 'v2']);
  });
  expect(await faults(writer, { paper: scan }, '/data/copy')).toEqual(['paper file_not_found']);
});
