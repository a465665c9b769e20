import { basename } from 'node:path';
import type { MigrationNote } from '@objectsmith/spec';
import { z } from 'zod';
import type { Finding } from '../gates/gate.js';
import type { Spec } from '../repo/load-spec.js';
import type { Repo } from '../repo/repo.js';
import { GENERATED_NOTE } from './markdown.js';

export const ENTRIES = 'packages/spec/src/migrations/entries';
export const REGISTRY = 'packages/spec/src/migrations/registry.ts';

const TextSchema = z.string().trim().min(1);
const MigrationSchema = z.object({
  id: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/),
  protocol: z.int(),
  surface: TextSchema,
  replacement: TextSchema,
  reason: TextSchema,
});

/** Reads the entry files themselves, because the registry may be stale. */
export async function readMigrations(
  repo: Repo,
): Promise<{ migrations: MigrationNote[]; findings: Finding[] }> {
  const migrations: MigrationNote[] = [];
  const findings: Finding[] = [];
  for (const where of repo.files(`${ENTRIES}/*.ts`)) {
    const schema = MigrationSchema.refine(({ id }) => id === basename(where, '.ts'), {
      path: ['id'],
      error: 'Expected the name of the file',
    });
    const { data, error } = schema.safeParse(
      (await repo.load<{ default?: unknown }>(where)).default,
    );
    if (data) migrations.push(data);
    for (const { path, message } of error?.issues ?? []) {
      const mend =
        'Export, as the default, an id, a protocol, a surface, a replacement and a reason.';
      findings.push({ where, why: `${path.join('.') || 'The entry'}: ${message}.`, mend });
    }
  }
  return { migrations, findings };
}

export function migrationRegistry(migrations: readonly MigrationNote[]): string {
  const nameOf = (id: string): string =>
    `entry-${id}`.replace(/-(.)/g, (_, next: string) => next.toUpperCase());
  return [
    '// Generated from ./entries by `npm run refresh`.',
    ...migrations.map(({ id }) => `import ${nameOf(id)} from './entries/${id}.js';`),
    "import type { MigrationNote } from './migration-note.js';",
    '',
    '/** Every breaking change, with what to do about it. */',
    'export const MIGRATIONS: readonly MigrationNote[] = [',
    ...migrations.map(({ id }) => `  ${nameOf(id)},`),
    '];\n',
  ].join('\n');
}

/** The breaking changes, for tools. */
export function specChanges(migrations: readonly MigrationNote[], spec: Spec): object {
  return { protocol: spec.PROTOCOL_VERSION, migrations, retiredCodes: spec.RETIRED_CODES };
}

/** The breaking changes, for people: the newest protocol first. */
export function upgradeGuide(migrations: readonly MigrationNote[]): string {
  const protocols = [...new Set(migrations.map(({ protocol }) => protocol))].sort((a, b) => b - a);
  const blocks = [
    '# Upgrading',
    GENERATED_NOTE,
    'Each entry is something that no longer works, with what to do in its place. `@objectsmith/spec` has the same list as\n`MIGRATIONS` and in `spec-changes.json`. [Coming from ObjectStack](protocol-17.md) covers what is converted for you.',
    ...protocols.flatMap((version) => [
      `## Protocol ${version}`,
      ...migrations
        .filter(({ protocol }) => protocol === version)
        .flatMap(({ id, surface, replacement, reason }) => [
          `### ${id}`,
          `**What breaks.** ${surface}`,
          `**What to do.** ${replacement}`,
          `**Why.** ${reason}`,
        ]),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
