import { z } from 'zod';
import { API_ROOT, FlagSchema, type Route } from './route.js';

/** The `url` of a file in a record. */
export function fileUrl(id: string): string {
  return `${API_ROOT}/storage/files/${id}`;
}

const SizeSchema = z.int('Expected the number of bytes').min(0);

const NewFileSchema = z.object({
  filename: z.string().min(1).max(1000),
  /** By default, the one that the name's ending stands for. */
  mimeType: z.string().max(255).optional(),
});

const PresignedSchema = z.object({
  /** It needs no token, and takes the bytes once. */
  uploadUrl: z.string(),
  method: z.literal('PUT'),
  headers: z.record(z.string(), z.string()),
  fileId: z.string(),
  /** The seconds within which sending has to begin. */
  expiresIn: z.int(),
});

const UploadedSchema = z.object({
  fileId: z.string(),
  name: z.string(),
  size: z.int(),
  mimeType: z.string(),
  url: z.string(),
});

const ChunkSchema = z.object({ chunkIndex: z.int(), eTag: z.string(), bytesReceived: z.int() });

/** With `download`, a browser saves a file that it would otherwise show. */
const DownloadSchema = z.object({ download: FlagSchema.optional() });

export const STORAGE_ROUTES = {
  startUpload: {
    method: 'POST',
    path: '/storage/upload/presigned',
    summary: "Gives the address to send a file's bytes to.",
    access: 'user',
    scope: 'records:write',
    receipt: 'none',
    body: NewFileSchema.extend({ size: SizeSchema }),
    response: PresignedSchema,
    wrapped: true,
  },
  startFormUpload: {
    method: 'POST',
    path: '/forms/:slug/upload',
    summary: 'The same for a field of a public form.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    query: z.object({ org: z.string().optional() }),
    body: NewFileSchema.extend({ size: SizeSchema, field: z.string() }),
    response: PresignedSchema.extend(UploadedSchema.pick({ name: true, mimeType: true }).shape),
    wrapped: true,
  },
  sendUpload: {
    method: 'PUT',
    path: '/storage/upload/bytes/:id',
    summary: "Takes a file's bytes. This is the `uploadUrl`.",
    access: 'public',
    scope: 'any',
    receipt: 'none',
    query: z.object({ token: z.string() }),
    takesFile: 'only',
    response: ChunkSchema,
    wrapped: true,
  },
  completeUpload: {
    method: 'POST',
    path: '/storage/upload/complete',
    summary: 'Says that an upload has arrived whole, and describes it.',
    access: 'user',
    scope: 'records:write',
    receipt: 'none',
    body: z.object({ fileId: z.string() }),
    response: UploadedSchema,
    wrapped: true,
  },
  startChunkedUpload: {
    method: 'POST',
    path: '/storage/upload/chunked',
    summary: 'Begins an upload that comes in chunks, and can be resumed.',
    access: 'user',
    scope: 'records:write',
    receipt: 'none',
    body: NewFileSchema.extend({ totalSize: SizeSchema, chunkSize: z.int().min(1).optional() }),
    response: z.object({
      uploadId: z.string(),
      fileId: z.string(),
      resumeToken: z.string(),
      totalChunks: z.int(),
      chunkSize: z.int(),
      expiresAt: z.string(),
    }),
    wrapped: true,
  },
  sendChunk: {
    method: 'PUT',
    path: '/storage/upload/chunked/:id/chunk/:index',
    summary: 'Takes one chunk, counted from 0. The header `x-resume-token` authorizes it.',
    access: 'public',
    scope: 'any',
    receipt: 'none',
    takesFile: 'only',
    response: ChunkSchema,
    wrapped: true,
  },
  getUploadProgress: {
    method: 'GET',
    path: '/storage/upload/chunked/:id/progress',
    summary: 'Says how many chunks have arrived, from the first on without a gap.',
    access: 'user',
    scope: 'records:write',
    response: z.object({
      uploadId: z.string(),
      fileId: z.string(),
      filename: z.string(),
      totalSize: z.int(),
      uploadedSize: z.int(),
      totalChunks: z.int(),
      uploadedChunks: z.int(),
      percentComplete: z.number(),
      status: z.enum(['in_progress', 'completed']),
      startedAt: z.string(),
      expiresAt: z.string(),
    }),
    wrapped: true,
  },
  completeChunkedUpload: {
    method: 'POST',
    path: '/storage/upload/chunked/:id/complete',
    summary: 'Says that all chunks have arrived, and describes the file.',
    access: 'user',
    scope: 'records:write',
    receipt: 'none',
    response: UploadedSchema,
    wrapped: true,
  },
  getDownloadUrl: {
    method: 'GET',
    path: '/storage/files/:id/url',
    summary: 'Gives an address of a file that needs no token, and works for some minutes.',
    access: 'user',
    scope: 'records:read',
    query: DownloadSchema,
    response: z.object({ url: z.string() }),
    wrapped: true,
  },
  getFile: {
    method: 'GET',
    path: '/storage/files/:id',
    summary: 'Redirects to that address. This is the `url` of a file in a record.',
    access: 'user',
    scope: 'records:read',
    query: DownloadSchema,
    givesBytes: true,
    response: z.unknown(),
  },
  getFileBytes: {
    method: 'GET',
    path: '/storage/files/:id/bytes',
    summary: "Gives a file's bytes, or those in `Range`. This is the address without a token.",
    access: 'public',
    scope: 'any',
    query: DownloadSchema.extend({ token: z.string() }),
    givesBytes: true,
    response: z.unknown(),
  },
} as const satisfies Record<string, Route>;
