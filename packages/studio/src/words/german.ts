import type { Catalog } from './catalog.js';

/** All the German files, which the build makes into one. */
export const CATALOGS = Object.values(
  import.meta.glob<Catalog>('./de/*.json', { eager: true, import: 'default' }),
);
