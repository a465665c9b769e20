import {
  Tagged,
  writeHandler,
  writeRequest,
  type CoreParts,
  type Handlers,
} from '@objectsmith/feature';
import type { METADATA_ROUTES } from '@objectsmith/spec';
import { wordingOf } from '@objectsmith/translations';

export function metadataHandlers({
  environment,
  protocol,
}: CoreParts): Handlers<keyof typeof METADATA_ROUTES> {
  const { items, history, visibility } = protocol;
  return {
    listMetaTypes: () => items.listTypes(),
    async listMetaItems(request) {
      const { caller, params, query } = request;
      const list = await items.list(caller, params.type, query.package);
      if (!query.translated) return list;
      const wording = await wordingOf(environment, request);
      return { ...list, items: list.items.map((item) => wording.item(list.type, item)) };
    },
    async getMetaItem({ caller, params, query }) {
      const answer = await items.get(caller, params, query.state);
      return new Tagged(answer, answer.version);
    },
    getPublishedItem: async ({ caller, params }) => (await items.get(caller, params)).item,
    async getMetaReferences({ caller, params }) {
      await visibility.demandItem(caller, params);
      return { references: await visibility.items(caller, items.references(params).references) };
    },
    listDrafts: async ({ caller, query }) => ({
      drafts: await visibility.items(caller, (await protocol.listDrafts(query, caller)).drafts),
    }),
    listRetired: () => protocol.listRetired(),
    getRunningChange: ({ caller }) => protocol.running.get(caller),
    cancelRunningChange: ({ caller, params }) => protocol.running.cancel(caller, params.id),
    getMetaHistory: async ({ caller, params, query }) =>
      (await visibility.hidesItem(caller, params))
        ? { events: [] }
        : history.history(params, query, caller),
    auditMetaItem: async ({ caller, params, query }) =>
      (await visibility.hidesItem(caller, params))
        ? { events: [] }
        : protocol.auditMetaItem(caller, params, query.limit),
    async diffMetaItem({ caller, params, query }) {
      await visibility.demandItem(caller, params);
      return history.diff(caller, params, query);
    },

    saveMetaItem: ({ caller, params, raw, ifMatch, onProgress }) =>
      protocol.saveMetaItem(caller, {
        ...writeRequest({ params, raw: { ...raw, body: {} }, ifMatch, onProgress }),
        item: raw.body,
      }),
    deleteMetaItem: writeHandler(protocol.deleteMetaItem),
    publishMetaItem: writeHandler(protocol.publishMetaItem),
    rollbackMetaItem: writeHandler(protocol.rollbackMetaItem),
    purgeRetired: writeHandler(protocol.purgeRetired),
  };
}
