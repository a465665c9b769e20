import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { MigrationNote } from '@objectsmith/spec';
import { commandsPage } from '../generated/commands-page.js';
import { undescribedKeys } from '../generated/described-keys.js';
import { EDITOR_SCHEMAS, editorSchemas } from '../generated/editor-schemas.js';
import {
  ENTRIES,
  migrationRegistry,
  readMigrations,
  REGISTRY,
  specChanges,
  upgradeGuide,
} from '../generated/migration-artifacts.js';
import { errorsPage, routesPage } from '../generated/reference-pages.js';
import { fieldTypesPage, flowNodesPage, metadataTypesPage } from '../generated/schema-pages.js';
import { settingsPage } from '../generated/settings-page.js';
import { staleArtifacts, type Artifacts } from '../generated/stale-artifacts.js';
import { loadProgram } from '../repo/load-program.js';
import { loadSpec } from '../repo/load-spec.js';
import { SOURCES } from '../repo/product-sources.js';
import type { Repo } from '../repo/repo.js';
import { apiReports, authorableReport, textOf } from '../surface/reports.js';
import type { Gate } from './gate.js';

const OWNED = `{api,${EDITOR_SCHEMAS}}/**`;

/** Every generated file is what its sources give today. */
export const generated: Gate = {
  name: 'check:generated',
  inputs: [
    SOURCES,
    OWNED,
    'packages/*/package.json',
    'packages/spec/spec-changes.json',
    'docs/{commands,errors,field-types,flow-nodes,metadata-types,routes,settings,upgrading}.md',
  ],
  async measure(repo, { fix }) {
    const { migrations, findings } = await readMigrations(repo);
    if (findings.length > 0) return { summary: 'a migration entry is malformed', findings };

    const registry: Artifacts = new Map([[REGISTRY, migrationRegistry(migrations)]]);
    const stale = staleArtifacts(repo, registry, REGISTRY);
    // The rest comes from loading `spec`, which imports the registry.
    if (fix) apply(repo, registry, stale);
    else if (importsLostEntry(repo)) return { summary: 'the registry is stale', findings: stale };
    const artifacts = await artifactsOf(repo, migrations);
    const others = staleArtifacts(repo, artifacts, OWNED);
    if (fix) apply(repo, artifacts, others);
    stale.push(...others);

    const summary = `${artifacts.size + 1} files, ${stale.length} ${fix ? 'refreshed' : 'stale'}`;
    const undescribed = undescribedKeys(repo);
    return fix
      ? { summary, findings: undescribed, notes: stale.map(({ where }) => where) }
      : { summary, findings: [...stale, ...undescribed] };
  },
};

async function artifactsOf(repo: Repo, migrations: MigrationNote[]): Promise<Artifacts> {
  const spec = await loadSpec(repo);
  const reports = [...(await apiReports(repo)), await authorableReport(repo)];
  const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
  return new Map([
    ['packages/spec/spec-changes.json', json(specChanges(migrations, spec))],
    ['docs/upgrading.md', upgradeGuide(migrations)],
    ['docs/routes.md', routesPage(spec)],
    ['docs/errors.md', errorsPage(spec)],
    ['docs/settings.md', settingsPage(repo)],
    ['docs/commands.md', commandsPage(await loadProgram(repo))],
    ['docs/field-types.md', fieldTypesPage(repo, spec)],
    ['docs/metadata-types.md', metadataTypesPage(repo, spec)],
    ['docs/flow-nodes.md', flowNodesPage(repo, spec)],
    ...editorSchemas(spec).map(([path, schema]) => [path, json(schema)] as const),
    ...reports.map((report) => [report.path, textOf(report)] as const),
  ]);
}

function importsLostEntry(repo: Repo): boolean {
  const imports = repo.read(REGISTRY)?.matchAll(/'\.\/entries\/(.+)\.js'/g);
  return !imports || [...imports].some(([, id = '']) => !repo.read(`${ENTRIES}/${id}.ts`));
}

function apply(repo: Repo, artifacts: Artifacts, stale: { where: string }[]): void {
  for (const { where } of stale) {
    const text = artifacts.get(where);
    if (text === undefined) rmSync(join(repo.root, where));
    else repo.write(where, text);
  }
}
