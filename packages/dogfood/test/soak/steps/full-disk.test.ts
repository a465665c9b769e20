import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { boot, scratchFolder } from '../../support/app.js';
import { startDatabaseServer } from '../../support/database-server.js';
import { outgrowDisk } from '../../support/full-disk.js';
import { SERVER } from '../../support/scratch-database.js';

// It mounts a small file system of its own, which takes root on Linux.
const options = { timeout: 300_000, skip: process.platform !== 'linux' || process.getuid() !== 0 };

it('survives a disk that is really full', options, async ({ task }) => {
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
  task.meta.figures = {
    fullDisk: [...new Set([...errors].map((each) => each.slice(0, 3)))].join(', '),
  };
  for (const error of errors) {
    expect(['507 STORAGE_FULL', '503 SERVICE_UNAVAILABLE']).toContain(error);
  }
});
