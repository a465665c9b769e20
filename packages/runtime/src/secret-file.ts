import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { ObjectsmithError } from '@objectsmith/core';

/** The file beside a SQLite database that holds its secret, where `OS_SECRET` gives none. */
export class SecretFile {
  readonly path: string;

  constructor(databaseFile: string) {
    this.path = `${databaseFile}.secret`;
  }

  read(): string | undefined {
    return existsSync(this.path) ? readFileSync(this.path, 'utf8').trim() : undefined;
  }

  /** Stores the secret of the database that this one is a copy of. It replaces no other. */
  adopt(secret: string): void {
    if (this.settle(secret) === secret) return;
    const message = `${this.path} exists already, with another secret than the copy's. Move it away first.`;
    throw new ObjectsmithError('RESOURCE_CONFLICT', message);
  }

  /** Stores a secret unless there is one, and gives the one that stands. */
  settle(secret: string): string {
    // Linked into place whole, so that two nodes which start at once agree, and a crash leaves no empty file.
    const draft = `${this.path}.${randomBytes(4).toString('hex')}`;
    writeFileSync(draft, secret, { mode: 0o600, flush: true });
    try {
      linkSync(draft, this.path);
    } catch (error) {
      if (!existsSync(this.path)) throw error;
    } finally {
      rmSync(draft);
    }
    return this.read() ?? secret;
  }
}
