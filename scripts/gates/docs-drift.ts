import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import picomatch from 'picomatch';
import { anchorsOf, type Anchor } from '../docs/anchors-of.js';
import { readPage, type Page } from '../docs/read-page.js';
import { firstFew } from '../first-few.js';
import { isForTesting, SOURCES } from '../repo/product-sources.js';
import type { Repo } from '../repo/repo.js';
import type { Finding, Gate } from './gate.js';

/** Names the pages that a change may have outdated. Only a broken link fails. */
export const docsDrift: Gate = {
  name: 'docs-drift',
  // Any file can be the target of a link.
  inputs: ['**'],
  isGeneral: true,
  measure(repo) {
    const paths = repo.files('**/*.md').filter((path) => !path.startsWith('.changeset/'));
    const pages = new Map(paths.map((path) => [path, readPage(repo.read(path) ?? '')]));
    const isSource = picomatch(SOURCES);
    const anchors = new Map<string, Anchor>();
    const unanchored: string[] = [];
    for (const path of repo.handWritten(repo.change.paths)) {
      if (!path.startsWith('packages/') || isForTesting(path) || path.endsWith('.md')) continue;
      const found = isSource(path)
        ? repo.change.sides(path).flatMap((side) => anchorsOf(path, side))
        : [];
      if (found.length === 0) unanchored.push(path);
      for (const anchor of found) anchors.set(anchor.name, anchor);
    }

    const patterns = [...anchors.values()].map((anchor) => ({
      anchor,
      pattern: patternOf(anchor),
    }));
    const drifting = repo.handWritten(paths).flatMap((page) => {
      const code = pages.get(page)?.code ?? '';
      const named = patterns
        .filter(({ pattern }) => pattern.test(code))
        .map(({ anchor }) => anchor);
      return named.length > 0
        ? { page, anchors: named, isEdited: repo.change.paths.includes(page) }
        : [];
    });
    // Where a page is new, nothing in it predates the change.
    const older = drifting.filter(({ page }) => repo.change.before(page) !== undefined);
    return {
      summary: `${pages.size} pages' links checked; ${older.length} to reread since ${repo.change.base.label}`,
      findings: [...brokenLinks(repo, pages)],
      notes: [
        ...older.map(
          ({ page, anchors: named }) =>
            `${page} names ${firstFew(
              named.map(({ name }) => name),
              6,
            ).join(', ')}`,
        ),
        ...(unanchored.length > 0 ? [`No anchor in ${firstFew(unanchored, 4).join(', ')}`] : []),
      ],
      data: { pages: older, unanchored },
    };
  },
};

/** A route's parameters match whatever an example puts there. */
function patternOf({ kind, name }: Anchor): RegExp {
  const text = name.replace(/[$.*]/g, '\\$&');
  return kind === 'route'
    ? new RegExp(`(?:/api/v1|(?<![\\w/.]))${text.replace(/:\w+/g, '[^/\\s?]+')}(?![\\w/-])`)
    : new RegExp(`(?<![\\w-])${text}(?![\\w-])`);
}

function* brokenLinks(repo: Repo, pages: Map<string, Page>): Generator<Finding> {
  const files = repo.files('**');
  for (const [where, { links }] of pages) {
    for (const link of links.filter((each) => !/^([a-z]+:|\/\/)/i.test(each))) {
      const [file = '', fragment] = link.split('#').map((part) => unescape(part));
      const from = file.startsWith('/') ? '.' : posix.dirname(where);
      const target = file ? posix.join(from, file).replace(/\/$/, '') : where;
      const fragments = pages.get(target)?.fragments;
      if (target !== '.' && !files.some((path) => `${path}/`.startsWith(`${target}/`))) {
        yield {
          where,
          why: `The link to ${link} leads to no file.`,
          mend: 'Correct or remove it.',
        };
      } else if (fragment && fragments && !fragments.includes(fragment)) {
        yield {
          where,
          why: `The link to ${link} leads to no heading.`,
          mend: `Use one of: ${fragments.join(', ')}.`,
        };
      }
    }
  }
}
