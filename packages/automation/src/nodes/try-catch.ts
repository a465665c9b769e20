import { retryWaitsOf, type NodeConfigs } from '@objectsmith/spec';
import { none, type NodeKind } from './node-kind.js';

type Config = NodeConfigs['try_catch'];

const variableOf = ({ errorVariable = 'error' }: Config): string =>
  errorVariable.replace(/^\$/, '');

/** Runs some nodes. If they fail, it takes back what they wrote, and tries again or runs others. */
export const tryCatch: NodeKind<Config> = {
  templates: [],
  references: none,
  sets: (config) => [{ name: variableOf(config) }],
  regions: (config) => [
    { region: config.try, path: ['try'] },
    ...(config.catch ? [{ region: config.catch, path: ['catch'] }] : []),
  ],
  calls: none,
  cautions: none,
  records: none,
  async run(config, frame) {
    let failure = await frame.attempt(config.try);
    for (const waitMs of retryWaitsOf(config.retry)) {
      if (!failure) break;
      if (waitMs > 0) await frame.wait(() => ({ dueAt: new Date(Date.now() + waitMs) }));
      failure = await frame.attempt(config.try);
    }
    if (!failure) return null;
    const { nodeId, error } = failure;
    if (!config.catch) throw error;
    frame.values.set(variableOf(config), { nodeId, message: error.message });
    await frame.runRegion(config.catch);
    return null;
  },
};
