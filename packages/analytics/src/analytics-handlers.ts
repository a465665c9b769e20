import type { CoreParts, Handlers, RouteRequest } from '@objectsmith/feature';
import type { ANALYTICS_ROUTES, DatasetAnswer, RouteBody } from '@objectsmith/spec';
import { wordingOf } from '@objectsmith/translations';
import { cubesOf, queryCube } from './cubes.js';
import { findDataset } from './query/find-dataset.js';
import { queryDataset } from './query/query-dataset.js';

type Routes = keyof typeof ANALYTICS_ROUTES;

export function analyticsHandlers(parts: CoreParts): Handlers<Routes> {
  return {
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
  };
}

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
