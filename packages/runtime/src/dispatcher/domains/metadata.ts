import {
  Tagged,
  writeHandler,
  writeRequest,
  type CoreParts,
  type Handlers,
} from '@objectsmith/feature';
import type { METADATA_ROUTES } from '@objectsmith/spec';

export function metadataHandlers({ protocol }: CoreParts): Handlers<keyof typeof METADATA_ROUTES> {
  const { items, history } = protocol;
  return {
    listMetaTypes: () => items.listTypes(),
    listMetaItems: ({ caller, params, query }) => items.list(caller, params.type, query.package),
    async getMetaItem({ caller, params, query }) {
      const answer = await items.get(caller, params, query.state);
      return new Tagged(answer, answer.version);
    },
    getPublishedItem: async ({ caller, params }) => (await items.get(caller, params)).item,
    getMetaReferences: ({ params }) => items.references(params),
    listDrafts: ({ query }) => protocol.listDrafts(query),
    listRetired: () => protocol.listRetired(),
    getMetaHistory: ({ params, query }) => history.history(params, query),
    auditMetaItem: ({ caller, params, query }) =>
      protocol.auditMetaItem(caller, params, query.limit),
    diffMetaItem: ({ caller, params, query }) => history.diff(caller, params, query),

    saveMetaItem: ({ caller, params, raw, ifMatch }) =>
      protocol.saveMetaItem(caller, {
        ...writeRequest({ params, raw: { ...raw, body: {} }, ifMatch }),
        item: raw.body,
      }),
    deleteMetaItem: writeHandler(protocol.deleteMetaItem),
    publishMetaItem: writeHandler(protocol.publishMetaItem),
    rollbackMetaItem: writeHandler(protocol.rollbackMetaItem),
    purgeRetired: writeHandler(protocol.purgeRetired),
  };
}
