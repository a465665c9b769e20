import { isJsonObject, type Json, type JsonObject, type JsonPath } from '../json.js';
import { templateParts } from './template.js';

const CREDENTIAL_KEYS = ['secret', 'signingSecret'] as const;

const SECRET_HEADER =
  /authorization|cookie|token|secret|password|(?:api|access|auth|functions|subscription)[-_]?key/i;

/** A scheme such as `Bearer`, and labels such as `token=`. */
const FRAMING = /^\s*[A-Za-z][\w-]*\s|\b[A-Za-z][a-z_-]*=/g;

/** A node as it is written, however malformed. `path` leads to its config. */
export interface WrittenNode {
  id: string;
  type: Json | undefined;
  config: JsonObject;
  path: JsonPath;
}

/** A place in an item that can hold a credential. */
export interface CredentialSlot {
  /** Its node's id and its key, which stay the same when nodes move. */
  id: string;
  path: JsonPath;
  value: Json | undefined;
}

export function credentialId(nodeId: string, key: (typeof CREDENTIAL_KEYS)[number]): string {
  return `${nodeId}.${key}`;
}

/** The parts of a slot's id. `header` is in lower case. */
export function slotNamed(id: string): { nodeId: string; key: string; header: string | undefined } {
  const [, nodeId = '', key = '', header] = /^(.*)\.(header:([^:]*)|\w+)$/s.exec(id) ?? [];
  return { nodeId, key, header };
}

/** Every node, at any depth. It reads a malformed flow and unknown nodes too: they are stored all the same. */
export function writtenNodes(value: Json | undefined, path: JsonPath = []): WrittenNode[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.entries(value).flatMap(([key, member]) =>
    writtenNodes(member, [...path, key]),
  );
  if (path.at(-2) !== 'nodes' || !isJsonObject(value)) return inner;
  const { id, type, config } = value;
  const node = { id: typeof id === 'string' ? id : '', type, path: [...path, 'config'] };
  return [{ ...node, config: isJsonObject(config) ? config : {} }, ...inner];
}

/** The parts of an item that can hold credentials. A webhook is like one node, without an id. */
export function credentialNodes(body: Json | undefined, type: string): WrittenNode[] {
  if (type === 'flow') return writtenNodes(body);
  return type === 'webhook' && isJsonObject(body) ? [{ id: '', type, config: body, path: [] }] : [];
}

/** The slots of every node. A header that is left out has one if its id is among those that are `kept`. */
export function credentialSlots(
  body: Json | undefined,
  kept: readonly string[] = [],
  type = 'flow',
): CredentialSlot[] {
  const keptHeaders = kept.map(slotNamed);
  const isSecret = ([name, value]: [string, Json]): boolean =>
    SECRET_HEADER.test(name) && !name.includes(':') && !(type === 'flow' && passesOn(value));
  return credentialNodes(body, type).flatMap(({ id, config, path }) => {
    const written = Object.entries(isJsonObject(config.headers) ? config.headers : {});
    const leftOut = keptHeaders.flatMap(({ nodeId, header }) =>
      nodeId !== id ||
      header === undefined ||
      written.some(([name]) => name.toLowerCase() === header)
        ? []
        : [[header, undefined] as const],
    );
    return [
      ...CREDENTIAL_KEYS.map((key) => ({
        id: credentialId(id, key),
        path: [...path, key],
        value: config[key],
      })),
      ...[...written.filter(isSecret), ...leftOut].map(([name, value]) => ({
        id: `${id}.header:${name.toLowerCase()}`,
        path: [...path, 'headers', name],
        value,
      })),
    ];
  });
}

/** A template such as `Bearer {login.body.token}` holds no secret, unless its own text could be one. */
function passesOn(value: Json): boolean {
  if (typeof value !== 'string') return false;
  const parts = templateParts(value);
  const text = parts.map((part) => (typeof part === 'string' ? part : ',')).join('');
  return (
    parts.some((part) => typeof part !== 'string') && !/[^\s,;]{6}/.test(text.replace(FRAMING, ' '))
  );
}

/** An item without its credentials. One that has none is given back as it is. */
export function withoutCredentials(body: JsonObject, type = 'flow'): JsonObject {
  const filled = credentialSlots(body, [], type).filter(({ value }) => value !== undefined);
  if (filled.length === 0) return body;
  const copy = JSON.parse(JSON.stringify(body)) as JsonObject;
  for (const { path } of filled) {
    const config = path
      .slice(0, -1)
      .reduce<JsonObject | undefined>((part, key) => part?.[key] as JsonObject | undefined, copy);
    if (config) Reflect.deleteProperty(config, String(path.at(-1)));
  }
  return copy;
}
