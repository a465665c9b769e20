import type { Client, RouteInput } from '@objectsmith/client';
import { headerOf, type JsonObject, type Package, type Plan } from '@objectsmith/spec';
import lt from 'semver/functions/lt.js';
import valid from 'semver/functions/valid.js';
import { CliError } from '../cli-error.js';
import type { Change } from './plan-then-apply.js';

export interface DeployOptions {
  withSampleData: boolean;
  force: boolean;
}

/**
 * The change that gives a server some packages as they are in the files. They are installed, all in
 * one transaction; but a package that is authored on that server stays so, and is overwritten.
 */
export async function deployment(
  client: Client,
  manifests: JsonObject[],
  { withSampleData, force }: DeployOptions,
): Promise<Change> {
  const { packages } = await client.api.listPackages();
  const thereOf = (manifest: JsonObject): Package | undefined =>
    packages.find((each) => each.manifest.id === headerOf(manifest).id);
  // The files are the truth, so other content under the same version is no reason to stop. An older version is.
  for (const manifest of force ? [] : manifests) {
    const [wants, there] = [
      valid(headerOf(manifest).version as string),
      thereOf(manifest)?.manifest,
    ];
    if (wants !== null && there && lt(wants, there.version)) {
      throw new CliError(
        `"${there.id}" is at ${there.version} there, and ${wants} is older. Pass --force to go back.`,
      );
    }
  }
  const [authored] = manifests.filter((manifest) => thereOf(manifest)?.source === 'authored');
  if (authored && manifests.length > 1) {
    throw new CliError(
      `"${String(thereOf(authored)?.manifest.id)}" is authored on that server, so it cannot land together with others. Use --package, one at a time.`,
    );
  }
  if (authored) {
    const body = { manifest: authored, overwrite: true, withSampleData };
    return {
      plan: () => client.plan.createPackage({ body }),
      apply: (sent) => client.api.createPackage({ body, ...sent }),
    };
  }

  // `force` also lets a change take values away, so it is sent unasked only where a version stays.
  const keepsVersion = manifests.some(
    (manifest) => thereOf(manifest)?.manifest.version === headerOf(manifest).version,
  );
  return installation(client, { manifests, withSampleData }, force || keepsVersion);
}

/** The change that installs what a request names. */
export function installation(
  client: Client,
  body: RouteInput<'installPackage'>['body'],
  force: boolean,
): Change {
  return {
    plan: (): Promise<Plan> => client.plan.installPackage({ body, query: { force } }),
    apply: (sent) => client.api.installPackage({ body, ...sent, query: { force, ...sent.query } }),
  };
}
