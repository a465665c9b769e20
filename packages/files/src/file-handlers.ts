import type { Handlers, Upload } from '@objectsmith/feature';
import { AttemptLimiter } from '@objectsmith/identity';
import type { STORAGE_ROUTES } from '@objectsmith/spec';
import { downloadPath, redirectTo, sendBytes } from './downloads/download.js';
import type { Parts } from './parts.js';
import { ChunkReceiver } from './uploads/chunk-receiver.js';
import { completeUpload, uploadProgress } from './uploads/follow-upload.js';
import { startChunkedUpload, startFormUpload, startUpload } from './uploads/start-upload.js';

const FORM_UPLOADS_PER_MINUTE = 20;

export function fileHandlers(
  parts: Parts,
  rateLimit: boolean,
): Handlers<keyof typeof STORAGE_ROUTES> {
  const [receiver, limiter] = [new ChunkReceiver(parts), new AttemptLimiter()];
  return {
    startUpload: (request) => startUpload(parts, request),
    startChunkedUpload: (request) => startChunkedUpload(parts, request),
    startFormUpload(request) {
      if (rateLimit) limiter.admit([[request.visitor.address, FORM_UPLOADS_PER_MINUTE]]);
      return startFormUpload(parts, request);
    },
    sendUpload: ({ params, query, raw }) =>
      receiver.receive(params.id, 0, query.token, raw.body as Upload),
    sendChunk: ({ params: { id, index }, raw }) =>
      receiver.receive(
        id,
        Number(index),
        String(raw.headers['x-resume-token']),
        raw.body as Upload,
      ),
    completeUpload: ({ caller, body }) => completeUpload(parts, caller, body.fileId),
    completeChunkedUpload: ({ caller, params }) => completeUpload(parts, caller, params.id),
    getUploadProgress: ({ caller, params }) => uploadProgress(parts, caller, params.id),
    getDownloadUrl: async (request) => ({
      url: parts.addresses.absolute(await downloadPath(parts, request), request.raw.headers),
    }),
    getFile: async (request) => redirectTo(await downloadPath(parts, request)),
    getFileBytes: (request) => sendBytes(parts, request),
  };
}
