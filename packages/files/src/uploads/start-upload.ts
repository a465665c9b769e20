import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { openForm } from '@objectsmith/automation';
import { ObjectsmithError, type Caller } from '@objectsmith/core';
import { validationFailed } from '@objectsmith/engine';
import type { RouteRequest } from '@objectsmith/feature';
import { dueIn } from '@objectsmith/jobs';
import {
  fileFault,
  formatBytes,
  holdsFiles,
  LIMITS,
  own,
  type FieldDefinition,
  type RouteAnswer,
} from '@objectsmith/spec';
import { WAITING_MS } from '../file-row.js';
import type { Parts } from '../parts.js';
import { FILES, type FileRow } from '../tables.js';
import { demandRoom } from './demand-room.js';
import { nameAndType } from './name-and-type.js';

const ADDRESS_SECONDS = 3600;
/** A stranger's upload waits for its form for less long. */
const FORM_WAITING_MS = 3 * 3_600_000;

type Uploader = Pick<FileRow, 'organizationId' | 'uploadedBy' | 'form'>;
type Announced = Pick<FileRow, 'name' | 'mimeType' | 'size'> & { chunkSize?: number };

export async function startUpload(
  parts: Parts,
  { caller, body, raw }: RouteRequest<'startUpload'>,
): Promise<RouteAnswer<'startUpload'>> {
  const announced = { ...nameAndType(body), size: body.size };
  return presigned(parts, await announce(parts, uploaderOf(parts, caller), announced), raw.headers);
}

/** A stranger uploads only what the field will take. */
export async function startFormUpload(
  parts: Parts,
  { params: { slug }, query: { org }, body, raw }: RouteRequest<'startFormUpload'>,
): Promise<RouteAnswer<'startFormUpload'>> {
  const { form, organizationId } = await openForm(parts.environment, { slug, org });
  const field = own(form.objectSchema.fields, body.field) as FieldDefinition | undefined;
  const announced = { ...nameAndType(body), size: body.size };
  const fault =
    field && holdsFiles(field)
      ? fileFault(announced, field)
      : { code: 'invalid_type', message: 'is no field of this form that takes files' };
  if (fault) {
    throw validationFailed([
      { field: body.field, code: fault.code, message: `"${body.field}" ${fault.message}.` },
    ]);
  }
  const file = await announce(parts, { organizationId, uploadedBy: null, form: slug }, announced);
  return { ...presigned(parts, file, raw.headers), name: file.name, mimeType: file.mimeType };
}

export async function startChunkedUpload(
  parts: Parts,
  { caller, body }: RouteRequest<'startChunkedUpload'>,
): Promise<RouteAnswer<'startChunkedUpload'>> {
  const size = body.totalSize;
  const chunkSize = body.chunkSize ?? LIMITS.chunkBytes;
  if (Math.min(size, LIMITS.fileBytes) / chunkSize > LIMITS.fileChunks) {
    const message = `An upload has at most ${LIMITS.fileChunks} chunks. Choose a larger "chunkSize".`;
    throw new ObjectsmithError('INVALID_REQUEST', message);
  }
  const announced = { ...nameAndType(body), size, chunkSize };
  const { id, chunks, createdAt } = await announce(parts, uploaderOf(parts, caller), announced);
  const until = Date.parse(createdAt) + WAITING_MS;
  return {
    uploadId: id,
    fileId: id,
    resumeToken: parts.addresses.token('upload', id, until),
    totalChunks: chunks.length,
    chunkSize,
    expiresAt: new Date(until).toISOString(),
  };
}

function uploaderOf({ environment }: Parts, caller: Caller): Uploader {
  const { active, user } = environment.accessOf(caller);
  if (active && user) {
    return { organizationId: active.organizationId, uploadedBy: user.id, form: null };
  }
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    'You cannot upload without an active organization.',
  );
}

/** Stores the row of a file whose bytes are yet to come. */
async function announce(
  parts: Parts,
  uploader: Uploader,
  { chunkSize, ...described }: Announced,
): Promise<FileRow> {
  const { size } = described;
  if (size > LIMITS.fileBytes) {
    throw new ObjectsmithError(
      'PAYLOAD_TOO_LARGE',
      `A file is at most ${formatBytes(LIMITS.fileBytes)}.`,
    );
  }
  const { database } = parts.environment;
  await parts.shelf.open(database);
  const id = randomUUID();
  const count = chunkSize === undefined ? 1 : Math.max(Math.ceil(size / chunkSize), 1);
  const file: FileRow = {
    ...uploader,
    ...described,
    id,
    contentId: id,
    chunkSize: Math.min(chunkSize ?? size, size),
    chunks: Array.from({ length: count }, () => null),
    createdAt: new Date().toISOString(),
    tableId: null,
    recordId: null,
    recordCreatedAt: null,
    fieldId: null,
    dueAt: dueIn(uploader.form === null ? WAITING_MS : FORM_WAITING_MS),
  };
  await database.transaction(
    async (transaction) => {
      await transaction.takeTurn('uploads', file.organizationId);
      await demandRoom(parts, transaction, file);
      await transaction.table(FILES).insert([file]);
    },
    { party: file.organizationId },
  );
  return file;
}

function presigned(
  { addresses }: Parts,
  { id }: FileRow,
  headers: IncomingHttpHeaders,
): RouteAnswer<'startUpload'> {
  const token = addresses.token('upload', id, Date.now() + ADDRESS_SECONDS * 1000);
  return {
    uploadUrl: addresses.absolute(`/storage/upload/bytes/${id}?token=${token}`, headers),
    method: 'PUT',
    headers: { 'content-type': 'application/octet-stream' },
    fileId: id,
    expiresIn: ADDRESS_SECONDS,
  };
}
