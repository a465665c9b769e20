import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Caller } from '@objectsmith/core';
import {
  createRuntime,
  DryRun,
  ObjectsmithError,
  systemCaller,
  type Runtime,
} from '@objectsmith/runtime';
import type { Findings, Issue, JsonObject, PackageHeader } from '@objectsmith/spec';
import { CliError } from '../cli-error.js';
import { describeIssue } from '../output/format-plan.js';
import { counted, paint } from '../output/terminal.js';
import type { Project } from './load-project.js';

/** What is wrong with an app, each issue with its file. */
export type Verdict = Record<keyof Findings, (Issue & { file: string })[]>;

/** A runtime on a database that is thrown away. Checks made there are exactly a server's. */
async function inScratch<Result>(
  { config }: Project,
  work: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  try {
    const runtime = await createRuntime({
      routeSchemas: false,
      lazyRoutes: true,
      config: { ...config, packages: [] },
      env: { OS_DATABASE_URL: `file:${join(folder, 'data.db')}`, OS_LOG_LEVEL: 'silent' },
    });
    return await work(runtime).finally(() => runtime.close());
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Checks an app as an empty environment would. */
export async function checkProject(project: Project): Promise<Verdict> {
  const { manifests, config } = project;
  const { problems, warnings } = await inScratch(
    project,
    async ({ protocol }): Promise<Findings> => {
      try {
        const preview = await protocol.loadCodePackages(systemCaller(), {
          manifests,
          withSampleData: config.withSampleData,
          dryRun: true,
        });
        return preview instanceof DryRun ? preview.plan : { problems: [], warnings: [] };
      } catch (error) {
        if (!(error instanceof ObjectsmithError) || error.httpStatus >= 500) throw error;
        const issues = error.details?.issues as Issue[] | undefined;
        return {
          problems: issues ?? [
            { type: 'package', name: '', path: '', code: error.code, message: error.message },
          ],
          warnings: [],
        };
      }
    },
  );
  // Which organizations exist is known only where the package is installed.
  const isDeferred = ({ code }: Issue): boolean => code === 'seed_without_organization';
  const placed = (issues: Issue[]): Verdict['problems'] =>
    issues.map((issue) => ({ file: project.fileOf(issue), ...issue }));
  return {
    problems: placed(problems.filter((issue) => !isDeferred(issue))),
    warnings: placed([...warnings, ...problems.filter(isDeferred)]),
  };
}

/** Prints a verdict on standard error, and fails if it has problems. */
export function demandSound({ problems, warnings }: Verdict): void {
  for (const issue of warnings) {
    console.error(`${issue.file}: ${paint('yellow', 'warning')}: ${describeIssue(issue)}`);
  }
  for (const issue of problems) {
    console.error(`${issue.file}: ${paint('red', 'error')}: ${describeIssue(issue)}`);
  }
  if (problems.length > 0) throw new CliError(`${counted(problems.length, 'problem')}.`);
}

function whenLoaded<Result>(
  project: Project,
  read: (protocol: Runtime['protocol'], caller: Caller) => Promise<Result>,
): Promise<Result> {
  return inScratch(project, async (runtime) => {
    await runtime.reload({ packages: project.manifests, withSampleData: false });
    return read(runtime.protocol, systemCaller());
  });
}

/** An app's objects as a server would serve them, with their extensions. */
export function objectsOf(project: Project): Promise<JsonObject[]> {
  return whenLoaded(
    project,
    async ({ items }, caller) => (await items.list(caller, 'object')).items,
  );
}

/** By id, the dependencies of an app's packages as an export gives them: with those that nobody declared. */
export async function dependenciesOf(
  project: Project,
): Promise<Map<string, Pick<PackageHeader, 'dependencies'>>> {
  const found = new Map<string, Pick<PackageHeader, 'dependencies'>>();
  if (project.manifests.length < 2) return found;
  await whenLoaded(project, async (protocol, caller) => {
    for (const { manifest } of protocol.listPackages().packages) {
      const { dependencies } = await protocol.exportPackage(caller, manifest.id);
      if (dependencies) {
        found.set(manifest.id, { dependencies: dependencies as Record<string, string> });
      }
    }
  });
  return found;
}
