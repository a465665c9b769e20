export { knownAs, ofUnits, unitsOf } from './organization/groups.js';
export * from './sharing-feature.js';
