import { scriptLiteralFault } from '@objectsmith/core';
import {
  issueAt,
  LIMITS,
  type Body,
  type BodyCapability,
  type Issue,
  type ItemKey,
} from '@objectsmith/spec';
import { LONG_NUMBER } from '../check/long-numbers.js';
import { wordsOfBody } from './words-of-body.js';

/** The capabilities, of which one is needed, by the paths from `ctx` that use them. */
const USES: [path: RegExp, capabilities: BodyCapability[]][] = [
  [/^api\.object\b/, ['api.read', 'api.write']],
  [/^api\.transaction\b/, ['api.transaction']],
  [/^log\.\w+\(/, ['log']],
  [/^crypto\.\w+\(/, ['crypto.uuid']],
];

/** Warns where an item's `body` will not get what it asks for. */
export function* bodyWarnings(item: ItemKey, body: Body): Generator<Issue> {
  const paths = [...wordsOfBody(body).paths];
  for (const [use, needed] of USES) {
    const path = paths.find((each) => use.test(each));
    if (!path || needed.some((each) => body.capabilities?.includes(each))) continue;
    const message = `This body calls ctx.${path}, which fails without the capability "${needed.join('" or "')}".`;
    yield issueAt(item, ['body', 'capabilities'], 'missing_capability', message);
  }
  for (const loss of [...wordsOfBody(body).numbers].flatMap(
    (each) => scriptLiteralFault(each) ?? [],
  )) {
    yield issueAt(item, ['body', 'source'], LONG_NUMBER, loss);
  }
  for (const [key, { most }, unit] of [
    ['timeoutMs', LIMITS.scriptMs, 'ms'],
    ['memoryMb', LIMITS.scriptMb, 'MB'],
  ] as const) {
    if ((body[key] ?? 0) > most) {
      yield issueAt(item, ['body', key], 'over_limit', `A body gets at most ${most} ${unit}.`);
    }
  }
}
