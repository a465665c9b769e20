import picomatch from 'picomatch';
import { firstFew } from '../first-few.js';
import type { Finding, Gate } from './gate.js';

const MOST_LINES = 3000;

/** The gates, the workflows and the ledgers: a change there changes how all others are judged. */
const isGoverned = picomatch(
  [
    '{scripts,.ci,.github}/**',
    '{eslint.config.js,.gitattributes,.changeset/config.json,docs/system-context.md}',
    'packages/spec/src/{errors,routes}/**',
  ],
  { dot: true },
);

/** Reports a change that needs a maintainer's review. With `--enforce`, that is a failure. */
export const prSize: Gate = {
  name: 'check:pr-size',
  inputs: ['**'],
  isGeneral: true,
  measure(repo, { enforce }) {
    const { change } = repo;
    const counts = change.lineCounts();
    const lines = repo
      .handWritten([...counts.keys()])
      .reduce((sum, path) => sum + (counts.get(path) ?? 0), 0);
    const governed = change.paths.filter((path) => isGoverned(path));
    const review = 'a maintainer review it and add the label "maintainer-reviewed".';
    const reasons: Finding[] = [];
    if (lines > MOST_LINES) {
      const why = `${lines} lines are more than ${MOST_LINES}.`;
      reasons.push({ where: 'The change', why, mend: `Split it, or have ${review}` });
    }
    if (governed.length > 0) {
      reasons.push({
        where: firstFew(governed, 5).join(', '),
        why: 'Governed.',
        mend: `Have ${review}`,
      });
    }
    const needsReview = reasons.length > 0;
    return {
      summary: `${lines} lines since ${change.base.label}${needsReview ? "; needs a maintainer's review" : ''}`,
      findings: enforce ? reasons : [],
      notes: enforce ? [] : reasons.map(({ where, why }) => `${where}: ${why}`),
      data: { lines, governed, needsReview },
    };
  },
};
