import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { freePort } from './free-port.js';

const INSTALLED = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'objectsmith/seaweedfs',
);

export interface BucketServer {
  /** For `OS_STORAGE_URL`. */
  url: string;
  keys: () => Promise<string[]>;
  stop: () => Promise<void>;
}

/** SeaweedFS with one bucket, on loopback only, and with its telemetry off. */
export async function startBucketServer(): Promise<BucketServer> {
  const program = [...(process.env.PATH ?? '').split(delimiter), join(INSTALLED, 'bin')]
    .map((folder) => join(folder, 'weed'))
    .find(existsSync);
  if (!program) {
    throw new Error(
      `SeaweedFS is not installed. Run: micromamba create -y -p ${INSTALLED} --override-channels -c conda-forge seaweedfs`,
    );
  }
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-bucket-'));
  const [accessKey, secretKey] = ['tester', `${randomBytes(12).toString('hex')}/+`];
  const identity = {
    name: 'tester',
    credentials: [{ accessKey, secretKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = new Set<number>();
  while (ports.size < 8) ports.add(await freePort());
  const flags = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
    `-${part}.port`,
    `-${part}.port.grpc`,
  ]);
  const server = spawn(
    program,
    [
      ...[
        'server',
        `-dir=${folder}`,
        '-ip=127.0.0.1',
        '-ip.bind=127.0.0.1',
        '-master.telemetry=false',
      ],
      ...[
        '-s3',
        `-s3.config=${join(folder, 's3.json')}`,
        '-s3.port.iceberg=0',
        '-s3.ip.bind=127.0.0.1',
      ],
      ...[
        '-master.volumeSizeLimitMB=512',
        '-volume.max=30',
        '-volume.minFreeSpace=0',
        '-volume.preStopSeconds=0',
      ],
      '-master.raftHashicorp',
      ...[...ports].map((port, at) => `${flags[at] ?? ''}=${port}`),
      ...['s3', 'filer'].map((part) => `-${part}.localSocket=${join(folder, part)}.socket`),
    ],
    { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] },
  );
  let log = '';
  server.stderr.on('data', (text: Buffer) => (log = (log + text.toString()).slice(-4000)));
  const exited = once(server, 'exit');
  async function stop(): Promise<void> {
    server.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }

  const endpoint = `http://127.0.0.1:${[...ports][0] ?? 0}`;
  const s3 = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    service: 's3',
    region: 'us-east-1',
    retries: 0,
  });
  const call = (path: string, init?: RequestInit): Promise<Response> =>
    s3.fetch(`${endpoint}/papers${path}`, init);
  async function takesBytes(): Promise<boolean> {
    await call('', { method: 'PUT' });
    // More than one of its chunks, so that its volumes have to be there.
    return (await call('/probe', { method: 'PUT', body: Buffer.alloc(9 * 2 ** 20) })).ok;
  }
  for (
    const deadline = Date.now() + 90_000;
    !(await takesBytes().catch(() => false));
    await sleep(200)
  ) {
    if (server.exitCode === null && Date.now() < deadline) continue;
    await stop();
    throw new Error(`SeaweedFS has not started:\n${log}`);
  }
  await call('/probe', { method: 'DELETE' });
  return {
    url: `s3://${accessKey}:${encodeURIComponent(secretKey)}@papers/app?endpoint=${endpoint}`,
    async keys() {
      const listing = await (await call('?list-type=2')).text();
      return Array.from(listing.matchAll(/<Key>(.*?)</g), ([, key = '']) => key).filter(
        (key) => !key.endsWith('/'),
      );
    },
    stop,
  };
}
