import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { NotMeasured } from '../not-measured.js';
import type { Repo } from '../repo/repo.js';

export interface Fault {
  file: string;
  /** Text that the file holds once. */
  anchor: string;
  replacement: string;
}

/** Written before the file is, so that a run that is killed outright can be undone by the next. */
interface Backup {
  pid: number;
  path: string;
  /** In base64. */
  original: string;
  plantedHash: string;
}

const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

function backupPath({ root, git }: Repo): string {
  return resolve(root, git.run('rev-parse', '--git-path', 'ablation.json').trim());
}

/** A file's bytes, as they are and with the fault. */
export function versionsOf(repo: Repo, fault: Fault): { original: Buffer; planted: Buffer } {
  const { file, anchor, replacement } = fault;
  const path = resolve(repo.root, file);
  if (!existsSync(path)) throw new NotMeasured(`There is no file ${file}.`);
  const original = readFileSync(path);
  const at = original.indexOf(anchor);
  if (at < 0 || at !== original.lastIndexOf(anchor)) {
    const found = at < 0 ? 'does not hold' : 'repeats';
    throw new NotMeasured(`${file} ${found} "${anchor}". Choose an anchor that it holds once.`);
  }
  const rest = original.subarray(at + Buffer.byteLength(anchor));
  return {
    original,
    planted: Buffer.concat([original.subarray(0, at), Buffer.from(replacement), rest]),
  };
}

/** Plants a fault. The function that it gives restores the file, and gives the hash that proves it. */
export function plant(repo: Repo, fault: Fault): () => string {
  const { original, planted } = versionsOf(repo, fault);
  const backup: Backup = {
    pid: process.pid,
    path: resolve(repo.root, fault.file),
    original: original.toString('base64'),
    plantedHash: hashOf(planted),
  };
  writeFileSync(backupPath(repo), JSON.stringify(backup), { flag: 'wx' });
  writeFileSync(backup.path, planted);
  return () => restore(repo, backup);
}

/** Restores the file that a killed run left with its fault. */
export function restoreLeftover(repo: Repo): void {
  if (!existsSync(backupPath(repo))) return;
  const backup = JSON.parse(readFileSync(backupPath(repo), 'utf8')) as Backup;
  if (backup.pid !== process.pid && isRunning(backup.pid)) {
    throw new NotMeasured(`Process ${backup.pid} is ablating ${backup.path}. Wait for it.`);
  }
  restore(repo, backup);
  console.error(`Restored ${backup.path}, which a killed run left with its fault.`);
}

function restore(repo: Repo, { path, original, plantedHash }: Backup): string {
  const bytes = Buffer.from(original, 'base64');
  const found = existsSync(path) ? readFileSync(path) : bytes;
  if (![plantedHash, hashOf(bytes)].includes(hashOf(found))) {
    writeFileSync(`${path}.edited`, found);
    console.error(`${path} was edited during its ablation. That version is in ${path}.edited.`);
  }
  writeFileSync(path, bytes);
  const hash = hashOf(readFileSync(path));
  if (hash !== hashOf(bytes)) {
    throw new NotMeasured(`${path} is not restored. ${backupPath(repo)} holds the original.`);
  }
  rmSync(backupPath(repo));
  return hash;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
