import { NOTES, type Note, type Watch } from '@objectsmith/driver-sql';
import type { ChangeObserver } from './change-observer.js';

/** Notes the records that are written while a change of metadata moves rows, so that it misses none of them. */
export class NoteTaker implements ChangeObserver {
  constructor(private readonly all: readonly Watch[]) {}

  watches: ChangeObserver['watches'] = (_registry, object) =>
    this.all.some((watch) => watch.object === object);

  rowsChanged: ChangeObserver['rowsChanged'] = async (changes) => {
    const notes: Omit<Note, 'seq'>[] = [];
    for (const { change, scene } of changes) {
      const { recordId, organizationId, action } = change;
      for (const [watch, { object, via }] of this.all.entries()) {
        if (object !== scene.object) continue;
        const isDeleted = via === undefined && action === 'delete';
        const ids =
          via === undefined ? [recordId] : [scene.previous?.[via], (await scene.record())[via]];
        for (const id of new Set(ids)) {
          if (typeof id === 'string') {
            notes.push({ watch, recordId: id, organizationId, isDeleted });
          }
        }
      }
    }
    await changes[0]?.scene.transaction.table(NOTES).insert(notes);
  };

  tableChanged = (): Promise<void> => Promise.resolve();
}
