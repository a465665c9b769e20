import type { NodeConfigs } from '@objectsmith/spec';
import { eachMember, setsOfRounds } from './each-member.js';
import { none, type NodeKind, type Note } from './node-kind.js';

const NO_BODY: Note = [
  [],
  'no_body',
  'This loop has no "body", so the run passes through it once, and the steps after it get no member of its list. Move them into its "body".',
];

/** Runs its body for each member of a list. */
export const loop: NodeKind<NodeConfigs['loop']> = {
  templates: ['collection'],
  references: none,
  sets: setsOfRounds,
  regions: ({ body }) => (body ? [{ region: body, path: ['body'] }] : []),
  calls: none,
  cautions: ({ body }) => (body ? [] : [NO_BODY]),
  records: none,
  run: async (config, frame) => {
    const { body } = config;
    if (body) await eachMember(config, frame, () => frame.runRegion(body));
    return null;
  },
};
