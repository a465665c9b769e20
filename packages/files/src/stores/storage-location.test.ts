import { expect, it } from 'vitest';
import { parseStorageUrl } from './storage-location.js';

const bucket = (root, region = 'us-east-1') => ({
  root,
  region,
  accessKeyId: 'key',
  secretAccessKey: 'a/b+',
});

it.each([
  ['file:uploads', { folder: 'uploads' }],
  ['file:///srv/uploads', { folder: '/srv/uploads' }],
  [
    's3://key:a%2Fb+@acme?region=eu-west-1',
    bucket('https://acme.s3.eu-west-1.amazonaws.com/', 'eu-west-1'),
  ],
  ['s3://key:a%2Fb+@files.acme/app/', bucket('https://s3.us-east-1.amazonaws.com/files.acme/app/')],
  [
    's3://key:a%2Fb+@acme/app?endpoint=http://127.0.0.1:8333/',
    bucket('http://127.0.0.1:8333/acme/app/'),
  ],
  ['s3://acme', undefined],
  ['s3://key:secret@acme?endpont=http://127.0.0.1', undefined],
  ['s3://key:secret@acme?endpoint=127.0.0.1', undefined],
  ['/srv/uploads', undefined],
])('reads %s', (url, location) => {
  expect(parseStorageUrl(url)).toEqual(location);
});
