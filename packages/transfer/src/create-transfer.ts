import type { Caller } from '@objectsmith/core';
import type { Engine, Environment, ExportQuery } from '@objectsmith/engine';
import type { ImportResult } from '@objectsmith/spec';
import { exportRecords, type ExportFile, type ExportLayout } from './export/export-records.js';
import type { ImportJob } from './import/import-records.js';
import { ImportSlots } from './import/import-slots.js';

/** Moves records between files and the engine, with a caller's access. */
export interface Transfer {
  /** Stores a file's rows in one transaction. */
  import(caller: Caller, job: ImportJob): Promise<ImportResult>;
  /** Makes a file, whose records are read as its chunks are consumed. */
  export(
    caller: Caller,
    object: string,
    query?: ExportQuery,
    layout?: ExportLayout,
  ): Promise<ExportFile>;
}

/** Import and export for an environment. The parsers and character tables load at the first import. */
export function createTransfer(environment: Environment, engine: Engine): Transfer {
  const slots = new ImportSlots(environment);
  return {
    async import(caller, job) {
      const { importRecords } = await import('./import/import-records.js');
      return importRecords({ environment, engine, slots, caller }, job);
    },
    export: (caller, object, query = {}, layout = {}) =>
      exportRecords(engine.records(caller), object, query, layout),
  };
}
