import { isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';

/** The cuts at and below one place of a document. */
interface Branch {
  isCut: boolean;
  below: Map<string, Branch>;
}

/** A document with some of its members taken out. Paths are dotted, as those of issues are. */
export class Pruning {
  readonly #root: Branch = { isCut: false, below: new Map() };

  constructor(private readonly original: JsonObject) {}

  get result(): JsonObject {
    return pruned(this.original, this.#root) as JsonObject;
  }

  /** Takes out the member at a path of the original, or the nearest above it that is still there. False if that is the whole. */
  cut(path: string): boolean {
    let [branch, value]: [Branch, Json | undefined] = [this.#root, this.original];
    for (let rest = path; ;) {
      const key = firstKey(value, rest);
      if (key === undefined || branch.below.get(key)?.isCut) break;
      const next: Branch = branch.below.get(key) ?? { isCut: false, below: new Map() };
      branch.below.set(key, next);
      [branch, value, rest] = [next, memberOf(value, key), rest.slice(key.length + 1)];
    }
    branch.isCut = branch !== this.#root;
    return branch.isCut;
  }

  /** A path in the result, with the places that the members of its lists have in the original. */
  originalOf(path: string): string {
    const steps: string[] = [];
    let [branch, value]: [Branch | undefined, Json | undefined] = [this.#root, this.original];
    let rest = path;
    while (branch) {
      const given = firstKey(value, rest);
      if (given === undefined) break;
      const key: string = Array.isArray(value) ? placeAmong(branch, Number(given)) : given;
      steps.push(key);
      [branch, value, rest] = [
        branch.below.get(key),
        memberOf(value, key),
        rest.slice(given.length + 1),
      ];
    }
    return [...steps, ...(rest === '' ? [] : [rest])].join('.');
  }
}

/** The original index of the member that is at an index now. */
function placeAmong({ below }: Branch, index: number): string {
  const gone = [...below].flatMap(([key, { isCut }]) => (isCut ? Number(key) : []));
  return String(gone.sort((a, b) => a - b).reduce((at, each) => (each <= at ? at + 1 : at), index));
}

/** The key of a value with which a path starts. A key may hold dots itself. */
function firstKey(value: Json | undefined, path: string): string | undefined {
  const steps = path.split('.', 8);
  return steps
    .map((_, at) => steps.slice(0, at + 1).join('.'))
    .find((key) => memberOf(value, key) !== undefined);
}

function memberOf(value: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined;
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

function pruned(value: Json, branch: Branch | undefined): Json {
  if (!branch || typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value)
    .filter(([key]) => branch.below.get(key)?.isCut !== true)
    .map(([key, member]) => [key, pruned(member, branch.below.get(key))] as const);
  return Array.isArray(value) ? kept.map(([, member]) => member) : Object.fromEntries(kept);
}
