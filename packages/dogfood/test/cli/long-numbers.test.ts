import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { boot, OPERATOR, scratchFolder, settingsFor, signIn, start } from '../support/app.js';
import { cli, serve } from '../support/cli.js';

const [PI, LAT] = ['3.141592653589793238', '45.47154850514617412345'];

/** A manifest as its author wrote it. `JSON.parse` reads it as earlier versions did. */
const written = (fields = {}) =>
  JSON.stringify({
    id: 'com.test.maps',
    version: '1.0.0',
    objects: [
      {
        name: 'place',
        fields: {
          name: { type: 'text' },
          lat: { type: 'number' },
          turn: { type: 'number', defaultValue: 'PI' },
          ...fields,
        },
      },
    ],
    data: [{ object: 'place', records: [{ name: 'Milan', lat: 'LAT' }] }],
  })
    .replaceAll('"PI"', PI)
    .replace('"LAT"', LAT);
const AGAIN = { spin: { type: 'number', defaultValue: 'PI' } };
const warned = (output) =>
  [...output.matchAll(/^Warning: \S+ The number (\S+)/gm)].map((m) => m[1]);

/** Runs an app from a file, on the database that an earlier version has made of it. */
async function upgraded(command, name, lead = '') {
  const cwd = scratchFolder();
  await (await start({ folder: cwd, config: { packages: [JSON.parse(written())] } })).stop();
  const options = { cwd, env: settingsFor(cwd) };
  const write = (fields) => writeFileSync(join(cwd, name), lead + written(fields));
  write();
  const server = await serve([command], options);
  const api = await signIn(() => server.url, OPERATOR);
  expect(warned(server.stderr)).toEqual([PI, LAT]);
  expect(await api.query('place')).toMatchObject([{ lat: Number(LAT), turn: Math.PI }]);
  expect(await api.commits('com.test.maps')).toHaveLength(1);
  return { server, options, write };
}

it('starts a config on the database that has its long numbers, and refuses a new one', async () => {
  const { server, options, write } = await upgraded(
    'serve',
    'objectsmith.config.mjs',
    'export default ',
  );
  await server.stop();
  write(AGAIN);
  expect(await cli(['serve'], options)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Error: objectsmith.config.mjs:1:\d+: The number 3.14/),
  });
});

it('does the same for a JSON manifest, also while that is edited', async () => {
  const { server, write } = await upgraded('dev', 'objectsmith.json');
  write({ note: { type: 'text' } });
  await vi.waitFor(() => expect(server.stdout).toContain('Reloaded.'), { timeout: 20_000 });
  write(AGAIN);
  await vi.waitFor(() => expect(server.stderr).toMatch(/spin.defaultValue: .*more digits/), {
    timeout: 20_000,
  });
});

it('pushes to a server the long numbers that it has, and no new one', async () => {
  const { url, operator } = await boot();
  await operator.ok('POST', '/marketplace/install-local', { manifest: JSON.parse(written()) });
  const cwd = scratchFolder();
  const run = (command, fields) => {
    writeFileSync(join(cwd, 'app.mjs'), `export default ${written(fields)}`);
    const env = { OS_URL: url, OS_TOKEN: operator.token };
    return cli([command, './app.mjs', '--force'], { cwd, env });
  };
  for (const command of ['push', 'install']) {
    const { status, stderr } = await run(command, { [command]: { type: 'text' } });
    expect([status, warned(stderr)]).toEqual([0, [PI, LAT]]);
  }
  expect(await run('push', AGAIN)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`The number ${PI} would lose digits`),
  });
});
