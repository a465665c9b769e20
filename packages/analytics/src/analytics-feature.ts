import type { CoreParts, FeatureWithRoutes, Handlers, RouteRequest } from '@objectsmith/feature';
import type { ANALYTICS_ROUTES, DatasetAnswer, RouteBody } from '@objectsmith/spec';
import { wordingOf } from '@objectsmith/translations';
import { datasetsParticipant } from './changes/participant.js';
import { cubesOf, queryCube } from './cubes.js';
import { dashboardRules } from './definition/dashboard-rules.js';
import { datasetRules } from './definition/dataset-rules.js';
import { reportRules } from './definition/report-rules.js';
import { findDataset } from './query/find-dataset.js';
import { queryDataset } from './query/query-dataset.js';

type Routes = keyof typeof ANALYTICS_ROUTES;

/** Datasets, and the reports and dashboards that show them. It keeps nothing but those items. */
export const analytics = {
  types: { dataset: datasetRules, report: reportRules, dashboard: dashboardRules },
  participants: () => [datasetsParticipant],
  handlers: (parts): Handlers<Routes> => ({
    queryDataset: (request) => answer(parts, request, request.body),
    queryCube: (request) =>
      queryCube(request.body, (selection) =>
        answer(parts, request, { datasetName: request.body.cube, selection }),
      ),
    async listCubes(request) {
      const { cube } = request.query;
      const { items } = await parts.protocol.items.list(request.caller, 'dataset');
      const wording = await wordingOf(parts.environment, request);
      return cubesOf(
        items
          .filter(({ name }) => cube === undefined || name === cube)
          .map((item) => wording.item('dataset', item)),
      );
    },
  }),
} satisfies FeatureWithRoutes<Routes>;

async function answer(
  parts: CoreParts,
  request: Pick<RouteRequest<Routes>, 'caller' | 'raw'>,
  { selection, ...named }: RouteBody<'queryDataset'>,
): Promise<DatasetAnswer> {
  const { engine, environment } = parts;
  const { caller } = request;
  const wording = await wordingOf(environment, request);
  const dataset = wording.item('dataset', await findDataset(parts, caller, named));
  const organizationId = environment.accessOf(caller).active?.organizationId ?? '';
  return queryDataset(dataset, selection, {
    records: engine.records(caller),
    registry: environment.current.registry,
    wording,
    asker: { userId: caller.userId, organizationId },
  });
}
