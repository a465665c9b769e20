import { isJsonObject, type Json, type JsonObject, type JsonPath } from '../json.js';

const CREDENTIAL_KEYS = ['secret', 'signingSecret'] as const;

/** A place in a flow that can hold a credential. */
export interface CredentialSlot {
  /** Its node's id and its key, which stay the same when nodes move. */
  id: string;
  path: JsonPath;
  value: Json | undefined;
}

export function credentialId(nodeId: string, key: (typeof CREDENTIAL_KEYS)[number]): string {
  return `${nodeId}.${key}`;
}

/** The slots of every node, at any depth. It reads a malformed flow and unknown nodes too: they are stored all the same. */
export function credentialSlots(value: Json | undefined, path: JsonPath = []): CredentialSlot[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.entries(value).flatMap(([key, member]) =>
    credentialSlots(member, [...path, key]),
  );
  if (path.at(-2) !== 'nodes' || !isJsonObject(value)) return inner;
  const { id, config } = value;
  const own = CREDENTIAL_KEYS.map((key) => ({
    id: credentialId(typeof id === 'string' ? id : '', key),
    path: [...path, 'config', key],
    value: isJsonObject(config) ? config[key] : undefined,
  }));
  return [...own, ...inner];
}

/** A flow without its credentials. One that has none is given back as it is. */
export function withoutCredentials(flow: JsonObject): JsonObject {
  const filled = credentialSlots(flow).filter(({ value }) => value !== undefined);
  if (filled.length === 0) return flow;
  const copy = JSON.parse(JSON.stringify(flow)) as JsonObject;
  for (const { path } of filled) {
    const config = path
      .slice(0, -1)
      .reduce<JsonObject | undefined>((part, key) => part?.[key] as JsonObject | undefined, copy);
    if (config) Reflect.deleteProperty(config, String(path.at(-1)));
  }
  return copy;
}
