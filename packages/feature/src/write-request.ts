import { ObjectsmithError, type Caller } from '@objectsmith/core';
import { namesOrganization, type RawRequest, type Write } from '@objectsmith/metadata-protocol';
import { isJsonObject, own } from '@objectsmith/spec';

interface Incoming {
  params: Readonly<Record<string, string>>;
  raw: { query: RawRequest; body: unknown };
  ifMatch: string | undefined;
  onProgress: unknown;
}

/** The query, body and path of a metadata write as one request. It stays unparsed: the write path reads it first. */
export function writeRequest({
  params: { id, ...params },
  raw: { query, body = {} },
  ifMatch,
  onProgress,
}: Incoming): RawRequest {
  if (!isJsonObject(body)) {
    throw new ObjectsmithError('INVALID_REQUEST', 'The body must be a JSON object.');
  }
  // An empty value in one place must not cover an organization in the other.
  const organizationId = [query, body]
    .map((source) => own<unknown>(source, 'organizationId'))
    .find(namesOrganization);
  return {
    ...body,
    ...query,
    ...(organizationId !== undefined && { organizationId }),
    ...params,
    ...(id !== undefined && { packageId: id }),
    ifMatch,
    onProgress,
  };
}

/** The handler of a route that is one verb. */
export function writeHandler<Answer>(
  write: Write<Answer>,
): (request: Incoming & { caller: Caller }) => ReturnType<Write<Answer>> {
  return (request) => write(request.caller, writeRequest(request));
}
