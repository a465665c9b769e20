import { define, type Connection } from './connection.js';
import type { Dialect } from './dialect.js';
import type { SchemaChange } from './schema/ddl.js';

/** A connection with its dialect. */
export class Executor {
  constructor(
    readonly dialect: Dialect,
    readonly connection: Connection,
  ) {}

  define(changes: readonly SchemaChange[]): Promise<void> {
    return define(this.connection, changes);
  }
}
