import { issueAt, type Issue, type PackageHeader } from '@objectsmith/spec';
import satisfies from 'semver/functions/satisfies.js';
import type { Registry } from './registry.js';

/** The dependencies that do not hold, of those from or to the given packages. */
export function* checkDependencies(
  registry: Registry,
  changed: ReadonlySet<string>,
): Generator<Issue> {
  for (const [id, { manifest, enabled }] of registry.packages) {
    for (const [neededId, range] of Object.entries(manifest.dependencies ?? {})) {
      if (!changed.has(id) && !changed.has(neededId)) continue;
      const needed = registry.packages.get(neededId);
      const unmet = (state: string): Issue =>
        issueAt(
          { type: 'package', name: id },
          ['dependencies', neededId],
          'unmet_dependency',
          `"${id}" needs "${neededId}" at ${range}, which would ${state}.`,
        );
      if (!needed) yield unmet('not be installed');
      else if (!satisfies(needed.manifest.version, range, { includePrerelease: true })) {
        yield unmet(`be at ${needed.manifest.version}`);
      } else if (enabled && !needed.enabled) yield unmet('be disabled');
    }
  }
}

/** Packages ordered so that each follows those it depends on, and otherwise by id. */
export function inDependencyOrder<Member>(
  members: readonly Member[],
  headerOf: (member: Member) => PackageHeader,
): Member[] {
  const byId = new Map(members.map((member) => [headerOf(member).id, member]));
  const ordered: Member[] = [];
  const visit = (id: string): void => {
    const member = byId.get(id);
    if (member === undefined) return;
    byId.delete(id);
    Object.keys(headerOf(member).dependencies ?? {})
      .sort()
      .forEach(visit);
    ordered.push(member);
  };
  [...byId.keys()].sort().forEach(visit);
  return ordered;
}
