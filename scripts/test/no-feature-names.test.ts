import { RuleTester } from 'eslint';
import { describe, it } from 'vitest';
import { noFeatureNames } from '../lint/no-feature-names.js';

Object.assign(RuleTester, { describe, it });

const options = [['flow', 'seed']];

new RuleTester().run('no-feature-names', noFeatureNames, {
  valid: ['const overflow = 1;', 'const proceed = "flower";'].map((code) => ({ code, options })),
  invalid: [
    'if (type === "flow") stop();',
    'class FlowRunRow {}',
    'const skipSeeds = 1;',
    'const SEED_RECORDS = 1;',
    'table("sys_flow_run");',
    '// While seeding.',
  ].map((code) => ({ code, options, errors: [{ messageId: 'named' }] })),
});
