import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

/** The file beside a SQLite database that holds its secret, where `OS_SECRET` gives none. */
export class SecretFile {
  readonly path: string;

  constructor(databaseFile: string) {
    this.path = `${databaseFile}.secret`;
  }

  read(): string | undefined {
    return existsSync(this.path) ? readFileSync(this.path, 'utf8').trim() : undefined;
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
