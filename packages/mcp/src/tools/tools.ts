import type { Tool } from '../tool.js';
import { listActions, runAction } from './actions.js';
import { aggregateRecords } from './aggregate-records.js';
import { discardDrafts, listDrafts, planDrafts, saveDraft } from './drafts.js';
import {
  getChange,
  listChanges,
  listTrash,
  recordHistory,
  restoreRecord,
  undoChange,
} from './history.js';
import { describeObject, listObjects, whoami } from './objects.js';
import { createPackage, listPackages } from './packages.js';
import { publishDrafts, revertCommit } from './publishing.js';
import { describeMetadataType, getMetadata, listMetadata } from './reading-metadata.js';
import { getRecord, queryRecords } from './reading-records.js';
import { createRecord, deleteRecord, updateRecord, writeRecords } from './writing-records.js';

/** Every tool. Models choose badly among many, so there are at most 30, and none belongs to one object. */
export const TOOLS: readonly Tool[] = [
  ...[whoami, listObjects, describeObject],
  ...[queryRecords, aggregateRecords, getRecord],
  ...[createRecord, updateRecord, deleteRecord, writeRecords],
  ...[listActions, runAction],
  ...[recordHistory, listChanges, getChange, undoChange, listTrash, restoreRecord],
  ...[listPackages, listMetadata, getMetadata, describeMetadataType],
  ...[createPackage, saveDraft, listDrafts, planDrafts, discardDrafts],
  ...[publishDrafts, revertCommit],
];
