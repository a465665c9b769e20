import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { startDatabaseServer } from '../support/database-server.js';
import { outgrowDisk } from '../support/full-disk.js';
import { SERVER } from '../support/scratch-database.js';

// It mounts a small file system of its own, which takes root on Linux.
it('survives a disk that is really full', { timeout: 300_000 }, async () => {
  const disk = scratchFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=256m', 'tmpfs', disk]);
  onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
  chmodSync(disk, 0o755);
  const server = SERVER && (await startDatabaseServer(SERVER.kind, { within: disk }));
  if (server) onTestFinished(server.remove);
  const app = await boot({
    folder: disk,
    server,
    env: { OS_LOG_LEVEL: 'silent', OS_DATABASE_TIMEOUT: '5' },
  });

  const ballast = join(disk, 'ballast');
  const errors = await outgrowDisk(app, {
    fill() {
      const { bavail, bsize } = statfsSync(disk);
      writeFileSync(ballast, Buffer.alloc(bavail * bsize - 300_000));
    },
    async free() {
      rmSync(ballast);
      // A server that cannot write its log stops.
      await server?.crash();
      await server?.start();
    },
  });
  console.log(SERVER?.kind ?? 'sqlite', errors);
  for (const error of errors) {
    expect(['507 STORAGE_FULL', '503 SERVICE_UNAVAILABLE']).toContain(error);
  }
});
