import { firstFew } from '../first-few.js';
import { staleArtifacts } from '../generated/stale-artifacts.js';
import { SOURCES } from '../repo/product-sources.js';
import { verdictOf } from '../surface/compare-surfaces.js';
import { API_REPORTS, apiReports, differencesFromBase, textOf } from '../surface/reports.js';
import type { Gate } from './gate.js';

/** The committed reports are true. What their difference from the base costs is for `check:changeset`. */
export const apiSurface: Gate = {
  name: 'check:api-surface',
  inputs: [SOURCES, API_REPORTS, 'packages/*/package.json'],
  async measure(repo) {
    const reports = await apiReports(repo);
    const differences = await differencesFromBase(repo);
    const verdict = verdictOf(differences);
    const lines = (narrows: boolean): string[] =>
      differences
        .filter((each) => each.narrows === narrows)
        .map(({ text }) => `${narrows ? 'narrows' : 'widens'} ${text}`);
    const texts = new Map(reports.map((report) => [report.path, textOf(report)]));
    return {
      summary: `${verdict} since ${repo.change.base.label}`,
      findings: staleArtifacts(repo, texts, API_REPORTS),
      notes: [...lines(true), ...firstFew(lines(false), 5)],
      data: { verdict, differences },
    };
  },
};
