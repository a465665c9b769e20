import { defineConfig } from '@objectsmith/spec';
import { purchasing } from './buy/package.js';

export default defineConfig({
  packages: [purchasing],
  // The samples name no organization, so they load only where there is just one.
  withSampleData: !['group', 'isolated'].includes(process.env.OS_TENANCY_POSTURE ?? ''),
});
