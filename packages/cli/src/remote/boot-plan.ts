import type { Client } from '@objectsmith/client';
import { headerOf, type Issue, type JsonObject, type Package, type Plan } from '@objectsmith/spec';
import { isEmptyPlan } from '../output/format-plan.js';
import { withProgress } from '../output/terminal.js';
import type { DeployOptions } from './deployment.js';

const warning = (type: string, name: string, code: string, message: string): Issue => ({
  type,
  name,
  path: '',
  code,
  message,
});

/**
 * What the next boot would do with some of a config's packages, on a server that runs any of them from
 * its own config. Absent for any other server.
 */
export async function bootPlan(
  client: Client,
  manifests: JsonObject[],
  inConfig: readonly JsonObject[],
  { withSampleData, force }: DeployOptions,
): Promise<Plan | undefined> {
  const code = (await client.api.listPackages()).packages.filter(({ source }) => source === 'code');
  const isAmong = (list: readonly JsonObject[], { manifest }: Package): boolean =>
    list.some((each) => headerOf(each).id === manifest.id);
  if (!code.some((there) => isAmong(manifests, there))) return undefined;

  const { plan } = await withProgress(
    'Planning',
    client.api.planBoot({ body: { manifests, withSampleData }, query: { force } }),
  );
  const problems = plan.problems.filter((issue) => issue.code !== 'destructive_change');
  const needsForce = problems.length < plan.problems.length;
  const message = `The server runs these packages from its config, so this is what its next boot would do.${needsForce ? ' That boot stops unless it has --force.' : ''}`;
  const warnings = [
    ...(isEmptyPlan(plan) ? [] : [warning('config', '', 'next_boot', message)]),
    ...code
      .filter((there) => !isAmong(inConfig, there))
      .map(({ manifest }) =>
        warning(
          'package',
          manifest.id,
          'left_config',
          'It is not in these files. A boot keeps it until it is uninstalled.',
        ),
      ),
  ];
  return { ...plan, problems, warnings: [...warnings, ...plan.warnings] };
}
