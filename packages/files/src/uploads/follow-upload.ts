import { ObjectsmithError, type Caller } from '@objectsmith/core';
import type { RouteAnswer } from '@objectsmith/spec';
import { describeFile, fileNotFound, isWhole, WAITING_MS } from '../file-row.js';
import { findFile, isUploadOf } from '../keeping/may-read.js';
import type { Parts } from '../parts.js';
import type { FileRow } from '../tables.js';

/** Arriving whole is what completes an upload. This only tells. */
export async function completeUpload(
  parts: Parts,
  caller: Caller,
  id: string,
): Promise<RouteAnswer<'completeUpload'>> {
  const file = await ownUpload(parts, caller, id);
  if (!isWhole(file)) {
    const what =
      file.chunks.length > 1 ? `Chunk ${file.chunks.indexOf(null)} has` : 'The bytes have';
    throw new ObjectsmithError('RESOURCE_CONFLICT', `${what} not arrived. Send them first.`);
  }
  const { id: fileId, ...described } = describeFile(file);
  return { fileId, ...described };
}

export async function uploadProgress(
  parts: Parts,
  caller: Caller,
  id: string,
): Promise<RouteAnswer<'getUploadProgress'>> {
  const file = await ownUpload(parts, caller, id);
  const { name, size, chunks, chunkSize, createdAt } = file;
  // A sender resumes at this number.
  const uploadedChunks = isWhole(file) ? chunks.length : chunks.indexOf(null);
  const uploadedSize = Math.min(uploadedChunks * chunkSize, size);
  return {
    uploadId: id,
    fileId: id,
    filename: name,
    totalSize: size,
    uploadedSize,
    totalChunks: chunks.length,
    uploadedChunks,
    percentComplete: Math.floor((100 * uploadedChunks) / chunks.length),
    status: isWhole(file) ? 'completed' : 'in_progress',
    startedAt: createdAt,
    expiresAt: new Date(Date.parse(createdAt) + WAITING_MS).toISOString(),
  };
}

async function ownUpload({ environment }: Parts, caller: Caller, id: string): Promise<FileRow> {
  const file = await findFile(environment.database.readerFor(environment.partyOf(caller)), id);
  if (file && isUploadOf(environment.accessOf(caller), file)) return file;
  throw fileNotFound();
}
