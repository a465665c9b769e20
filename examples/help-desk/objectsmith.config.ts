import { defineConfig } from '@objectsmith/spec';
import { crm } from './crm/package.js';
import { desk } from './desk/package.js';

export default defineConfig({
  packages: [crm, desk],
  // The samples name no organization, so they load only where there is just one.
  withSampleData: !['group', 'isolated'].includes(process.env.OS_TENANCY_POSTURE ?? ''),
});
