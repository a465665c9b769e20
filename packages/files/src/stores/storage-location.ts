import { unescape } from 'node:querystring';

export interface Bucket {
  /** The address that keys follow, with a slash at its end. */
  root: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export type StorageLocation = { folder: string } | Bucket;

/** Reads `file:FOLDER` or `s3://KEY:SECRET@BUCKET/PREFIX?region=…&endpoint=…`. Gives nothing for other text. */
export function parseStorageUrl(text: string): StorageLocation | undefined {
  const folder = /^file:(?:\/\/(?=\/))?(.+)$/.exec(text)?.[1];
  if (folder !== undefined) return { folder };
  if (!text.startsWith('s3://') || !URL.canParse(text)) return undefined;
  const { username, password, host: bucket, pathname, searchParams } = new URL(text);
  const { region = 'us-east-1', endpoint, ...unknown } = Object.fromEntries(searchParams);
  if (!username || !password || Object.keys(unknown).length > 0) return undefined;
  // Amazon's certificate does not cover a bucket with a dot as a host.
  const base =
    endpoint === undefined && !bucket.includes('.')
      ? `https://${bucket}.s3.${region}.amazonaws.com`
      : `${endpoint?.replace(/\/$/, '') ?? `https://s3.${region}.amazonaws.com`}/${bucket}`;
  if (!/^https?:\/\/[^@?#]+$/.test(base) || !URL.canParse(base)) return undefined;
  return {
    root: `${base}${pathname.replace(/\/$/, '')}/`,
    region,
    accessKeyId: unescape(username),
    secretAccessKey: unescape(password),
  };
}
