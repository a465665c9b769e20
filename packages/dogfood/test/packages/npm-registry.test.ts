import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { create } from 'tar';
import { expect, it, onTestFinished } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { cli } from '../support/cli.js';
import { verdaccio } from '../support/verdaccio.js';

const INSTALL = '/marketplace/install-local';
const manifest = (version) => ({
  id: 'com.test.notes',
  version,
  objects: [{ name: 'note', fields: {} }],
});

it(
  'installs what `build` wrote and npm published, by range or tag, and runs none of its scripts',
  { timeout: 120_000 },
  async () => {
    const registry = await verdaccio();
    const cwd = scratchFolder();
    const marker = join(cwd, 'script-ran');
    for (const version of ['1.0.0', '2.0.0']) {
      writeFileSync(join(cwd, 'objectsmith.json'), JSON.stringify(manifest(version)));
      expect((await cli(['build', '--name', '@test/notes'], { cwd })).status).toBe(0);
      const path = join(cwd, 'dist/package.json');
      writeFileSync(
        path,
        JSON.stringify({
          ...JSON.parse(readFileSync(path, 'utf8')),
          scripts: { postinstall: `touch ${marker}` },
        }),
      );
      await registry.npm(['publish'], join(cwd, 'dist'));
    }

    const app = await boot({
      env: {
        OS_PACKAGE_REGISTRY: registry.url,
        OS_PACKAGE_REGISTRY_TOKEN: registry.token,
        OS_LOG_LEVEL: 'silent',
      },
    });
    const api = app.operator;
    expect(
      await api.ok('POST', INSTALL, { packageId: '@test/notes', versionId: '^1' }),
    ).toMatchObject({ manifestId: 'com.test.notes', version: '1.0.0' });
    expect(
      (await cli(['install', '@test/notes', '--url', app.url, '--token', api.token])).stdout,
    ).toContain('version: "1.0.0" → "2.0.0"');
    await api.create('note', {});
    expect(existsSync(marker)).toBe(false);
    expect(await api.verdict('POST', INSTALL, { packageId: '@test/notes', versionId: '^3' })).toBe(
      '404 RESOURCE_NOT_FOUND',
    );
    expect(await api.verdict('POST', INSTALL, { packageId: 'nothing' })).toBe(
      '404 RESOURCE_NOT_FOUND',
    );
    await app.restart({ env: { OS_PACKAGE_REGISTRY: registry.url, OS_LOG_LEVEL: 'silent' } });
    expect(await api.verdict('POST', INSTALL, { packageId: '@test/notes' })).toBe(
      '502 PACKAGE_REGISTRY_FAILED',
    );

    // An app composes the same package by importing it.
    const user = scratchFolder();
    writeFileSync(join(user, 'package.json'), '{"type":"module"}');
    await registry.npm(['install', '@test/notes'], user);
    const own = {
      id: 'com.test.mine',
      version: '1.0.0',
      dependencies: { 'com.test.notes': '^2' },
      views: [{ name: 'note.list', object: 'note' }],
    };
    writeFileSync(
      join(user, 'objectsmith.config.ts'),
      `import notes from '@test/notes';\nexport default { packages: [notes, ${JSON.stringify(own)}] };`,
    );
    expect(await cli(['validate'], { cwd: user })).toMatchObject({
      status: 0,
      stdout: 'Valid: 2 packages, 0 warnings.\n',
    });
  },
);

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

function tarball(files) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'package'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, 'package', name), text);
  return create({ cwd, sync: true, gzip: true }, ['package']).read();
}

it('takes nothing from a registry that is altered, too large, or somewhere else', async () => {
  const elsewhere = [];
  const other = await listen((request, response) => (elsewhere.push(request.url), response.end()));
  const good = tarball({ 'objectsmith.json': JSON.stringify(manifest('1.0.0')) });
  const cases = {
    altered: [
      { bytes: tarball({ 'objectsmith.json': '{}' }), listed: good },
      '400 PLUGIN_MANIFEST_INVALID',
      'integrity',
    ],
    empty: [
      { bytes: tarball({ 'index.js': '' }) },
      '400 PLUGIN_MANIFEST_INVALID',
      'no objectsmith.json',
    ],
    broken: [{ bytes: Buffer.from('not an archive') }, '400 PLUGIN_MANIFEST_INVALID', 'gzip'],
    layered: [{ bytes: gzipSync(good) }, '400 PLUGIN_MANIFEST_INVALID', 'tar'],
    large: [{ bytes: Buffer.alloc(21 * 2 ** 20) }, '413 PAYLOAD_TOO_LARGE', '20 MB'],
    swollen: [
      { bytes: gzipSync(Buffer.alloc(101 * 2 ** 20), { level: 1 }) },
      '413 PAYLOAD_TOO_LARGE',
      '100 MB',
    ],
    away: [{ bytes: good, host: other }, '502 PACKAGE_REGISTRY_FAILED', 'does not name'],
    redirected: [
      { bytes: good, location: `${other}/moved.tgz` },
      '502 PACKAGE_REGISTRY_FAILED',
      'does not name',
    ],
    sound: [{ bytes: good }, '200 undefined', undefined],
  };
  const url = await listen((request, response) => {
    const [name, ending] = request.url.slice(1).split('.');
    const [{ bytes, listed = bytes, host = url, location }] = cases[name];
    const dist = {
      tarball: `${host}/${name}.tgz`,
      integrity: `sha512-${createHash('sha512').update(listed).digest('base64')}`,
    };
    if (ending && location) response.writeHead(302, { location });
    response.end(
      ending
        ? bytes
        : JSON.stringify({ 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': { dist } } }),
    );
  });

  const api = (
    await boot({
      env: {
        OS_PACKAGE_REGISTRY: url,
        OS_PACKAGE_REGISTRY_TOKEN: 'secret',
        OS_LOG_LEVEL: 'silent',
      },
    })
  ).operator;
  for (const [packageId, [, verdict, cause]] of Object.entries(cases)) {
    const { status, code, body } = await api.send('POST', INSTALL, { packageId });
    expect([packageId, `${status} ${code}`, body.error?.message]).toEqual([
      packageId,
      verdict,
      cause && expect.stringContaining(cause),
    ]);
  }
  expect(await api.verdict('POST', INSTALL, { packageId: '../-/whoami' })).toBe(
    '400 PLUGIN_MANIFEST_INVALID',
  );
  expect(elsewhere).toEqual([]);
});
