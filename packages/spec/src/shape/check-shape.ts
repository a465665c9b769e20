import type { z } from 'zod';
import type { JsonPath } from '../json.js';
import { LIMITS } from '../limits.js';
import { didYouMean } from '../nearest-name.js';
import type { Issue } from '../schemas/plan.js';
import { parseBounded } from './parse-bounded.js';
import { unknownKeys, type UnknownKey } from './unknown-keys.js';

/** The item that an issue is about. */
export interface ItemKey {
  type: string;
  name: string;
}

/** What a check found: problems refuse a change, warnings do not. */
export interface Findings {
  problems: Issue[];
  warnings: Issue[];
}

/** An issue at one place of an item. */
export function issueAt(item: ItemKey, path: JsonPath, code: string, message: string): Issue {
  return { type: item.type, name: item.name, path: path.join('.'), code, message };
}

/** Zod's complaints as paths and sentences, with the reasons inside keys and unions spelt out. */
export function complaints({
  issues,
}: {
  issues: readonly z.core.$ZodIssue[];
}): { path: JsonPath; message: string }[] {
  return issues.flatMap((issue) => {
    const path = issue.path.map(String);
    const inner = issue.code === 'invalid_key' ? issue.issues : meantOption(issue);
    if (!inner) return [{ path, message: issue.message }];
    return complaints({ issues: inner }).map((each) => ({
      ...each,
      path: [...path, ...each.path],
    }));
  });
}

/** Of a union without a message of its own, the faults of the option that the value's type fits. */
function meantOption(issue: z.core.$ZodIssue): z.core.$ZodIssue[] | undefined {
  if (issue.code !== 'invalid_union' || issue.message !== 'Invalid input') return undefined;
  const fits = (faults: z.core.$ZodIssue[]): boolean =>
    faults.every(({ code, path }) => code !== 'invalid_type' || path.length > 0);
  return issue.errors.find(fits) ?? issue.errors[0];
}

/** Checks a value, which stands at `place` in an item, against its schema. An unknown key is a warning, unless the schema is strict. */
export function checkShape(
  item: ItemKey,
  schema: z.ZodType,
  value: unknown,
  place: JsonPath = [],
): Findings {
  const strays: UnknownKey[] = [];
  for (const stray of unknownKeys(schema, value)) if (strays.push(stray) >= LIMITS.issues) break;
  const { issues } = parseBounded(schema, value);
  if (!issues) {
    const warnings = strays.map(({ path, key, known }) =>
      issueAt(
        item,
        [...place, ...path],
        'unknown_key',
        `"${key}" is kept but has no effect.${didYouMean(key, known)}`,
      ),
    );
    return { problems: [], warnings };
  }
  const problems = complaints({ issues }).map(({ path, message }) => {
    const hints = strays
      .filter((stray) => stray.path.slice(0, -1).join('.') === path.join('.'))
      .map((stray) => didYouMean(stray.key, stray.known));
    return issueAt(
      item,
      [...place, ...path],
      'invalid_shape',
      message.replace(/(?<![.?])$/, '.') + hints.join(''),
    );
  });
  return { problems, warnings: [] };
}
