import { staleArtifacts } from '../generated/stale-artifacts.js';
import { TOMBSTONE } from '../surface/add-schema.js';
import { parseSurface } from '../surface/parse-surface.js';
import { AUTHORABLE_REPORT, authorableReport, surfaceAtBase, textOf } from '../surface/reports.js';
import { parentOf } from '../surface/surface.js';
import type { Gate } from './gate.js';

/** An unknown key is only warned of, so one that just vanished would stop working almost in silence. */
export const authorableSurface: Gate = {
  name: 'check:authorable-surface',
  inputs: ['packages/spec/src/**', AUTHORABLE_REPORT],
  async measure(repo) {
    const report = await authorableReport(repo);
    const { places } = report.surface;
    const promised = new Set([
      ...surfaceAtBase(repo, AUTHORABLE_REPORT).places.keys(),
      ...parseSurface(repo.read(AUTHORABLE_REPORT) ?? '').places.keys(),
    ]);
    const isGone = (path: string): boolean => places.get(path)?.members.has('never') ?? true;
    const isBuried = (path: string): boolean =>
      path !== '' && (places.get(path)?.members.has(TOMBSTONE) ?? isBuried(parentOf(path)));
    const lost = [...promised].filter(
      (path) => /[\w$]$/.test(path) && isGone(path) && !isBuried(path),
    );

    const findings = lost
      .filter((path) => !lost.some((above) => path.startsWith(`${above} `)))
      .map((path) => ({
        where: AUTHORABLE_REPORT,
        why: `Authors can no longer write "${path.replaceAll(' ', '.')}", and nothing tells them what to write.`,
        mend: "Keep the key in its schema as a tombstone: z.never('Write … instead.').optional().",
      }));
    const tombstones = [...places.values()].filter(({ members }) => members.has(TOMBSTONE));
    return {
      summary: `${places.size} places and ${tombstones.length} tombstones, against the report and ${repo.change.base.label}`,
      findings: [
        ...findings,
        ...staleArtifacts(repo, new Map([[report.path, textOf(report)]]), report.path),
      ],
    };
  },
};
