import { randomUUID } from 'node:crypto';
import type { FileClaim, FileKeeper, FilePlace } from '@objectsmith/engine';
import { dueIn } from '@objectsmith/jobs';
import { describeFile, isTaken, isWhole } from '../file-row.js';
import { FILES, type FileRow } from '../tables.js';
import { isUploadOf, mayRead } from './may-read.js';

/** Gives an upload to the first field that takes it. Any other gets a copy, which shares its bytes. */
export const keeper: FileKeeper = {
  async take(id, claim) {
    const files = claim.transaction.table(FILES);
    const file = await files.first({ id }, { lock: 'change' });
    if (!file || !isWhole(file)) return undefined;
    // A hook may yet drop it, so it is looked at once the write has landed.
    const taken = { ...claim.place, organizationId: claim.organizationId ?? '', dueAt: dueIn(0) };
    const isBack = isTaken(file) && isAt(file, claim.place);
    if (!isBack && !(await mayTake(file, claim))) return undefined;
    if (isBack || !isTaken(file)) {
      await files.update({ id }, taken);
      return describeFile(file);
    }
    const copy = { ...file, ...taken, id: randomUUID(), uploadedBy: null, form: null };
    await files.insert([copy]);
    return describeFile(copy);
  },
  async describe(id, asker) {
    const { transaction, snapshot, access } = asker;
    const file = await transaction.table(FILES).first({ id });
    if (!file || !isWhole(file)) return undefined;
    const isOpen =
      isUploadOf(access, file) ||
      (isTaken(file) &&
        (await mayRead(file, snapshot.storage, (...asked) => asker.read(...asked))));
    return isOpen ? describeFile(file) : undefined;
  },
};

function isAt(file: FilePlace, place: Partial<FilePlace>): boolean {
  return (Object.keys(place) as (keyof FilePlace)[]).every((key) => file[key] === place[key]);
}

async function mayTake(file: FileRow, claim: FileClaim): Promise<boolean> {
  const { access, cause, isVouchedFor, answers, snapshot } = claim;
  const isOwn = isUploadOf(access, file);
  // In a group, someone uploads before it is known which of their organizations the record is in.
  if (isOwn && !isTaken(file)) return true;
  const home = claim.organizationId ?? access.active?.organizationId;
  if (file.organizationId !== home && file.organizationId !== '') return false;
  if (isOwn || isVouchedFor) return true;
  // The system writes a form's record, with ids that a stranger has chosen.
  if (cause.kind === 'form') return !isTaken(file) && file.form === cause.subject;
  if (!access.user) return true;
  if (!isTaken(file)) return false;
  if (answers && isAt(file, answers)) return true;
  return mayRead(file, snapshot.storage, (...asked) => claim.read(...asked));
}
