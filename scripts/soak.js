// Kills servers until each database has had so many kills, and prints the table for docs/reliability.md.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { parseArgs } from 'node:util';
import { run } from './set-up.js';

/** @typedef {Partial<Record<string, number | string>>} Figures */

const DATABASES = { sqlite: 'SQLite', postgres: 'PostgreSQL', mariadb: 'MariaDB' };

const USAGE = `Usage: npm run soak -- [--database ${Object.keys(DATABASES).join('|')}] [--kills 500] [--seeds 1,2,3,4] [--stride 1]`;

const HEADINGS = {
  database: 'Database',
  kills: 'Kills',
  before: 'In a change: left before',
  after: 'In a change: left after',
  inWork: 'In approvals, jobs and repeats',
  underLoad: 'Under load',
  acknowledged: 'Acknowledged pairs',
  lost: 'Lost',
  fullDisk: 'Full disk',
  minutes: 'Minutes',
};

const { values } = parseArgs({
  options: {
    database: { type: 'string', multiple: true, default: Object.keys(DATABASES) },
    kills: { type: 'string', default: '500' },
    seeds: { type: 'string', default: '1,2,3,4' },
    stride: { type: 'string', default: '1' },
  },
});
const [kills, stride] = [Number(values.kills), Number(values.stride)];
const seeds = values.seeds.split(',').map(Number);
const chosen = Object.entries(DATABASES).filter(([name]) => values.database.includes(name));
if (
  chosen.length !== values.database.length ||
  ![kills, stride, ...seeds].every((number) => Number.isInteger(number) && number > 0)
) {
  console.error(USAGE);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'objectsmith-soak-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/**
 * Runs one folder of the soak, and exits if a test fails.
 * @param {string} database
 * @param {'steps' | 'load'} part
 * @param {number} loadKills
 * @returns {Figures[]}
 */
function figuresOf(database, part, loadKills) {
  const report = join(folder, 'report.json');
  const files = ['--config=vitest.soak.config.js', `--project=${database}`, `soak/${part}/`];
  const output = ['--reporter=verbose', '--reporter=json', `--outputFile.json=${report}`];
  run('vitest', ['run', ...files, ...output], {
    SOAK_PLAN: JSON.stringify({ stride, seeds, loadKills }),
  });
  /** @type {{testResults: {assertionResults: {meta: {figures?: Figures}}[]}[]}} */
  const { testResults } = JSON.parse(readFileSync(report, 'utf8'));
  return testResults.flatMap((file) => file.assertionResults.map(({ meta }) => meta.figures ?? {}));
}

/**
 * @param {Figures[]} all
 * @param {string[]} names
 * @returns {number}
 */
function sum(all, ...names) {
  return all
    .flatMap((figures) => names.map((name) => Number(figures[name] ?? 0)))
    .reduce((total, each) => total + each, 0);
}

/** @type {Figures[]} */
const rows = [HEADINGS, Object.fromEntries(Object.keys(HEADINGS).map((key) => [key, '---']))];
for (const [database, label] of chosen) {
  const began = performance.now();
  const all = figuresOf(database, 'steps', 0);
  const atSteps = sum(all, 'before', 'after', 'inWork');
  // Each seed runs twice: with conversions under the lock, and with online ones.
  const loadKills = Math.max(1, Math.ceil((kills - atSteps) / (2 * seeds.length)));
  all.push(...figuresOf(database, 'load', loadKills));
  const counted = ['before', 'after', 'inWork', 'underLoad', 'acknowledged'];
  rows.push({
    ...Object.fromEntries(counted.map((name) => [name, sum(all, name)])),
    database: label,
    kills: atSteps + sum(all, 'underLoad'),
    // A test that misses an acknowledged write fails, and then there is no table.
    lost: 0,
    fullDisk: all.find(({ fullDisk }) => fullDisk)?.fullDisk ?? 'not run',
    minutes: ((performance.now() - began) / 60_000).toFixed(1),
  });
  console.log(`\nSeeds: ${seeds.join(', ')}\n`);
  for (const row of rows) {
    const cells = Object.keys(HEADINGS).map((key) => row[key]?.toLocaleString('en'));
    console.log(`| ${cells.join(' | ')} |`);
  }
}
