import { existsSync } from 'node:fs';
import type { RouteInput } from '@objectsmith/client';
import type { Issue } from '@objectsmith/spec';
import type { Command } from 'commander';
import { CliError } from '../cli-error.js';
import { leftBehind } from '../project/left-behind.js';
import { connect } from '../remote/connect.js';
import { changing, planThenApply, type ChangeOptions } from '../remote/plan-then-apply.js';
import { storedPackages } from '../remote/stored-packages.js';

export function addInstall(program: Command): void {
  changing(program.command('install'))
    .description('install or upgrade a package on a server')
    .argument(
      '<source>',
      "an npm name with an optional @range, from the server's registry; or a manifest, config or folder",
    )
    .option('--no-sample-data', 'load no seeds')
    .option('--force', 'allow an older version, or the same version with other content')
    .action(
      async (source: string, options: ChangeOptions & { sampleData: boolean; force?: boolean }) => {
        const { installation } = await import('../remote/deployment.js');
        const { warnings, ...request } = await requestFor(source, options);
        const withSampleData = options.sampleData && request.withSampleData !== false;
        const body = { ...request, withSampleData };
        const change = installation(connect(options), body, options.force === true);
        await planThenApply({ ...change, warnings }, options);
      },
    );
}

async function requestFor(
  source: string,
  options: ChangeOptions,
): Promise<RouteInput<'installPackage'>['body'] & { warnings?: Issue[] }> {
  if (existsSync(source) || /^[./]|\.(jsonc?|ya?ml|ts)$/.test(source)) {
    const { loadProject } = await import('../project/load-project.js');
    const { manifests, config } = await loadProject(source, (ids) =>
      storedPackages(connect(options), ids),
    );
    return { manifests, withSampleData: config.withSampleData, warnings: leftBehind(config) };
  }
  const [, packageId, versionId] = /^(@?[^@]+)(?:@(.+))?$/.exec(source) ?? [];
  if (packageId === undefined) throw new CliError(`"${source}" is neither a file nor an npm name.`);
  return { packageId, versionId };
}
