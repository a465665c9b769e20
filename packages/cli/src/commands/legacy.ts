import type { Command } from 'commander';
import { formatPlan } from '../output/format-plan.js';
import { counted, inert, paint, printJson, printTable, withProgress } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import { changing, planThenApply, type ChangeOptions } from '../remote/plan-then-apply.js';

export function addLegacy(program: Command): void {
  const legacy = program
    .command('legacy')
    .description("protocol 17 databases, and organizations' own copies of items");

  legacy
    .command('import')
    .description(
      "copy a protocol 17 database's metadata, and none of its records, into OS_DATABASE_URL",
    )
    .argument('<database url>', 'the source: file:old.db, postgres://… or mysql://…')
    .option('--dry-run', 'show the plan, and change nothing')
    .option('--json', 'print JSON')
    .action(runImport);

  remote(legacy.command('list'))
    .description('list the legacy rows')
    .action(async (options: RemoteOptions) => {
      const { items } = await connect(options).api.listLegacy();
      if (options.json) printJson({ items });
      else if (items.length === 0) console.log('There are no legacy rows.');
      else {
        printTable(
          ['ID', 'TYPE', 'NAME', 'STATE', 'ORGANIZATION'],
          items.map(({ id, type, name, state, organizationId }) => [
            id,
            type,
            name,
            state,
            organizationId,
          ]),
        );
      }
    });

  const verbs = [
    {
      name: 'promote',
      route: 'promoteLegacy',
      description: "make legacy rows the environment's items",
    },
    { name: 'drop', route: 'dropLegacy', description: 'delete legacy rows' },
  ] as const;
  for (const { name, route, description } of verbs) {
    changing(legacy.command(name))
      .description(description)
      .argument('<ids...>', 'from "legacy list"')
      .action(async (ids: string[], options: ChangeOptions) => {
        const client = connect(options);
        await planThenApply(
          {
            plan: () => client.plan[route]({ body: { ids } }),
            apply: (sent) => client.api[route]({ body: { ids }, ...sent }),
          },
          options,
        );
      });
  }
}

async function runImport(
  url: string,
  { dryRun, json }: { dryRun?: boolean; json?: boolean },
): Promise<void> {
  const { createRuntime, DryRun, importLegacy } = await import('@objectsmith/runtime');
  const runtime = await createRuntime({
    routeSchemas: false,
    lazyRoutes: true,
    env: { ...process.env, OS_LOG_LEVEL: 'error' },
  });
  const report = await withProgress(
    'Importing',
    importLegacy(runtime.protocol, url, { dryRun }),
  ).finally(() => runtime.close());
  if (report instanceof DryRun) {
    console.log(json ? JSON.stringify(report.plan, undefined, 2) : formatPlan(report.plan, paint));
    if (report.plan.problems.length > 0) process.exitCode = 1;
  } else if (json) printJson(report);
  else {
    for (const { type, name, reason } of report.skipped) {
      console.log(inert(`Skipped the ${type} "${name}": ${reason}`));
    }
    const counts = {
      package: report.packages,
      item: report.items,
      draft: report.drafts,
      'legacy row': report.legacyRows,
      commit: report.commits,
    };
    console.log(
      `Imported ${Object.entries(counts)
        .map(([noun, count]) => counted(count, noun))
        .join(', ')}.`,
    );
  }
}
