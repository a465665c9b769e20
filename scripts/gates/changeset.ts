import { basename } from 'node:path';
import parseChangeset from '@changesets/parse';
import { firstFew } from '../first-few.js';
import { ENTRIES } from '../generated/migration-artifacts.js';
import { loadSpec } from '../repo/load-spec.js';
import { isForTesting } from '../repo/product-sources.js';
import type { Repo } from '../repo/repo.js';
import { verdictOf, type Verdict } from '../surface/compare-surfaces.js';
import { differencesFromBase } from '../surface/reports.js';
import type { Finding, Gate } from './gate.js';

const LEVELS = ['none', 'patch', 'minor', 'major'];
const NEEDED: Record<Verdict, string> = { none: 'patch', widening: 'minor', narrowing: 'major' };

/** A table with the columns FROM and TO, or one column FROM → TO, and at least one row. */
const FROM_TO_TABLE = /^\|\s*FROM\s*[|→]\s*TO\s*\|.*\r?\n\|[-:| ]+\r?\n\|\s*[^|\s]/im;

type Changeset = ReturnType<typeof parseChangeset> & { path: string };

/** Each changed package has a changeset of this change, at the level that its surface calls for. */
export const changeset: Gate = {
  name: 'check:changeset',
  inputs: ['packages/**', '.changeset/**', 'api/**'],
  isGeneral: true,
  async measure(repo) {
    const { changesets, findings } = readChangesets(repo);
    const differences = await differencesFromBase(repo);
    const shipped = repo.change.paths.filter((path) => isShipped(repo, path));
    const registered = (await loadSpec(repo)).MIGRATIONS.map(({ id }) => id).filter((id) =>
      repo.change.paths.includes(`${ENTRIES}/${id}.ts`),
    );
    let changed = 0;

    for (const { name, folder } of repo.published) {
      const own = differences.filter(({ owner }) => owner === name);
      if (own.length === 0 && !shipped.some((path) => path.startsWith(`${folder}/`))) continue;
      changed++;
      const verdict = verdictOf(own);
      const level = NEEDED[verdict];
      const fitting = changesets.filter(({ releases }) =>
        releases.some(
          (each) => each.name === name && LEVELS.indexOf(each.type) >= LEVELS.indexOf(level),
        ),
      );
      const [first] = fitting;
      if (!first) {
        const evidence = own
          .filter(({ narrows }) => narrows === (verdict === 'narrowing'))
          .map(({ text }) => text);
        const what =
          verdict === 'none' ? 'changed' : `is ${verdict} (${firstFew(evidence, 3).join('; ')})`;
        findings.push({
          where: folder,
          why: `${name} ${what}, and this change has no ${level} changeset for it.`,
          mend: `Run "npm run changeset", and choose ${level}.`,
        });
      } else if (verdict === 'narrowing') {
        if (!fitting.some(({ summary }) => FROM_TO_TABLE.test(summary))) {
          findings.push({
            where: first.path,
            why: `${name} is narrowing, and its changeset has no FROM → TO table.`,
            mend: 'Add a table with the columns FROM and TO, and a row for each thing that users must rewrite.',
          });
        }
        const words = fitting.flatMap(({ summary }) => summary.split(/[^\w-]+/));
        if (!registered.some((id) => words.includes(id))) {
          findings.push({
            where: first.path,
            why: `${name} is narrowing, and its changeset names no migration entry that this change registers.`,
            mend: `Add one to ${ENTRIES}, run "npm run refresh", and name its id in the changeset.`,
          });
        }
      }
    }
    const summary = `${changed} changed packages and ${changesets.length} changesets since ${repo.change.base.label}`;
    return { summary, findings };
  },
};

/** The changesets that this change adds or edits. An older one speaks for an older change. */
function readChangesets(repo: Repo): { changesets: Changeset[]; findings: Finding[] } {
  const changesets: Changeset[] = [];
  const findings: Finding[] = [];
  for (const path of repo.files('.changeset/*.md')) {
    if (basename(path) === 'README.md' || !repo.change.paths.includes(path)) continue;
    const refuse = (why: string, mend: string): number => findings.push({ where: path, why, mend });
    try {
      const parsed = parseChangeset(repo.read(path) ?? '');
      changesets.push({ ...parsed, path });
      if (!parsed.summary) refuse('It has no text.', 'Tell users what changes for them.');
      for (const { name } of parsed.releases) {
        if (repo.published.some((each) => each.name === name)) continue;
        refuse(`${name} is not a published package.`, 'Correct the name, or remove it.');
      }
    } catch (error) {
      refuse((error as Error).message, 'Write it again with "npm run changeset".');
    }
  }
  return { changesets, findings };
}

/** Whether a change to a path reaches users. Tests do not, nor does what a release itself writes. */
function isShipped(repo: Repo, path: string): boolean {
  if (isForTesting(path) || basename(path) === 'CHANGELOG.md') return false;
  if (basename(path) !== 'package.json') return true;
  const [before, after] = [repo.change.before(path), repo.read(path)].map((text = '{}') =>
    JSON.stringify({
      ...(JSON.parse(text) as object),
      version: undefined,
      devDependencies: undefined,
    }),
  );
  return before !== after;
}
