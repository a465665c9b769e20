import { createRequire } from 'node:module';

/** The version of this command, and of the packages that go with it. */
export const { version: VERSION } = createRequire(import.meta.url)('../package.json') as {
  version: string;
};
