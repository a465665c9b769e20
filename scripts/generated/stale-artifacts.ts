import type { Finding } from '../gates/gate.js';
import type { Repo } from '../repo/repo.js';

/** The text that each generated file should have, by its path. */
export type Artifacts = Map<string, string>;

/** The artifacts that are missing or out of date, and the files under `owned` that nothing generates. */
export function staleArtifacts(repo: Repo, artifacts: Artifacts, owned: string): Finding[] {
  const mend = 'Run "npm run refresh", and commit the result.';
  return [...new Set([...artifacts.keys(), ...repo.files(owned)])].flatMap((where) => {
    const [wanted, found] = [artifacts.get(where), repo.read(where)?.replaceAll('\r\n', '\n')];
    if (wanted === found) return [];
    if (wanted === undefined) return { where, why: 'Nothing generates this any more.', mend };
    return { where, why: found === undefined ? 'It is missing.' : 'It is out of date.', mend };
  });
}
