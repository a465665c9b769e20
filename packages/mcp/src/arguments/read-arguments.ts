import { ObjectsmithError, parseRequest } from '@objectsmith/core';
import { didYouMean, own } from '@objectsmith/spec';
import { CUT, holdsCut } from '../answers/bounded.js';
import type { Tool } from '../tool.js';
import { filledIn } from './schemas.js';

/** What models call some arguments, from the APIs that they know. */
const ALIASES: Record<string, string> = {
  where: 'filter',
  filters: 'filter',
  orderBy: 'sort',
  limit: 'top',
  offset: 'skip',
  select: 'fields',
  objectName: 'object',
  recordId: 'id',
  id: 'changeId',
  record: 'data',
  values: 'data',
  fields: 'data',
  package: 'packageId',
};

/** A tool's arguments, parsed. */
export function readArguments(
  { name, input }: Pick<Tool, 'name' | 'input'>,
  given: Record<string, unknown>,
): Record<string, unknown> {
  const known = Object.keys(input.shape);
  const named: Record<string, unknown> = {};
  for (const [spelling, value] of Object.entries(filledIn(given))) {
    const camel = spelling.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
    const key = [camel, own(ALIASES, camel)].find((each) => each && known.includes(each));
    if (key === undefined) {
      throw invalid(
        `${name} has no argument "${spelling}".${didYouMean(spelling, known)} It takes: ${known.join(', ')}.`,
      );
    }
    if (key in named) throw invalid(`"${spelling}" is "${key}", which is given twice.`);
    named[key] = value;
  }
  const parsed = parseRequest(input, named);
  if (!holdsCut(parsed)) return parsed;
  throw invalid(
    `This holds a "${CUT}", so it is only part of a value. Send just what changes, or read the rest first.`,
  );
}

function invalid(message: string): ObjectsmithError {
  return new ObjectsmithError('INVALID_REQUEST', message);
}
