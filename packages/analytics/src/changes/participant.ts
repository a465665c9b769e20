import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import { followMembers } from './follow-members.js';
import { foreignDatasets } from './foreign-datasets.js';

/** Keeps reports and dashboards true to the datasets that they name. */
export const datasetsParticipant: CommitParticipant = {
  async prepare(context, asked) {
    const changeSet = followMembers(context, asked);
    const judged = await foreignDatasets(context, changeSet);
    if (changeSet === asked && judged.length === 0) return undefined;
    return { changeSet, judged, commit: () => Promise.resolve({}) };
  },
};
