import {
  issueAt,
  pagesOf,
  type BookDefinition,
  type DocDefinition,
  type Issue,
} from '@objectsmith/spec';
import { audienceOf, isOpenBook } from '../help-readers.js';
import { DECIDES_ACCESS, type CheckSetting, type TypeRules } from './type-rules.js';

// A doc that is named is no reference: a dead link harms nothing, and must not keep anyone from removing their page.

const LINK = /\]\((?:\.\/)?([a-z][a-z0-9_.]{0,99})\.md[#)]/g;

export const docRules: TypeRules<DocDefinition> = {
  references: () => [],
  check({ content = '' }, setting) {
    const linked = new Set([...content.matchAll(LINK)].map(([, name = '']) => name));
    return {
      problems: [],
      warnings: [...linked].flatMap((name) => lacking(name, ['content'], setting)),
    };
  },
  isIdle: () => false,
  reach: () => undefined,
  ownRecords: null,
};

export const bookRules: TypeRules<BookDefinition> = {
  references({ audience = null }) {
    const name = audienceOf({ body: { audience } });
    const path = ['audience', 'permissionSet'];
    return name === undefined
      ? []
      : [{ target: { type: 'permission', name }, path, isInferred: true }];
  },
  check: ({ groups = [] }, setting) => ({
    problems: [],
    warnings: [
      ...audienceWarnings(setting),
      ...groups.flatMap((group, at) =>
        pagesOf(group).flatMap(({ name }) => lacking(name, ['groups', at, 'pages'], setting)),
      ),
    ],
  }),
  isIdle: () => false,
  reach: (row) => (isOpenBook(row) ? undefined : DECIDES_ACCESS),
  ownRecords: null,
};

function lacking(
  name: string,
  path: (string | number)[],
  { row, registry }: CheckSetting,
): Issue[] {
  if (registry.served({ type: 'doc', name })) return [];
  return [issueAt(row, path, 'unknown_doc', `There is no doc "${name}", so this leads nowhere.`)];
}

function audienceWarnings({ row, registry }: CheckSetting): Issue[] {
  const warn = (message: string): Issue[] => [issueAt(row, ['audience'], 'audience', message)];
  if (row.body.audience === 'public') {
    return warn('Help is shown only to members who are signed in.');
  }
  if (isOpenBook(row) || registry.served({ type: 'permission', name: audienceOf(row) ?? '' })) {
    return [];
  }
  return warn(
    'Only authors can read this book. Its "audience" is "org", or {"permissionSet"} with a set that exists.',
  );
}
