import { relative, sep } from 'node:path';
import { getPackagesSync } from '@manypkg/get-packages';

export interface WorkspacePackage {
  name: string;
  version: string | undefined;
  /** From the root, as in `packages/spec`. */
  folder: string;
  /** The last part of `folder`, by which the ledgers and reports know the package. */
  shortName: string;
  isPublished: boolean;
  /** The names of its dependencies of every kind. */
  needs: string[];
}

/** The packages that `pnpm-workspace.yaml` takes in. */
export function readWorkspace(root: string): WorkspacePackage[] {
  return getPackagesSync(root).packages.map(({ dir, packageJson }) => {
    const parts = relative(root, dir).split(sep);
    const { dependencies, devDependencies, peerDependencies, optionalDependencies } = packageJson;
    return {
      name: packageJson.name,
      version: packageJson.version,
      folder: parts.join('/'),
      shortName: parts.at(-1) ?? '',
      isPublished: packageJson.private !== true,
      needs: Object.keys({
        ...dependencies,
        ...devDependencies,
        ...peerDependencies,
        ...optionalDependencies,
      }),
    };
  });
}
