import { isJsonObject, type JsonObject } from '../json.js';
import { objectsIn, type Adaptation } from './adaptation.js';

const TYPES = ['dataset', 'report', 'dashboard'];
const TEXTS = ['label', 'title', 'description'];
const PARTS = ['dimensions', 'measures', 'blocks', 'widgets', 'globalFilters', 'options'];

/** Here a label is one text, and its other languages stand in a translation. */
export const inlineLabels: Adaptation = {
  id: 'inline-labels',
  warning:
    'A label in several languages keeps its English, or its first. Put the others in a translation.',
  apply(type, item) {
    if (TYPES.includes(type)) keepOneLanguage(item);
  },
};

function keepOneLanguage(part: JsonObject): void {
  for (const key of TEXTS) {
    const texts = part[key];
    const text = isJsonObject(texts) ? (texts.en ?? Object.values(texts)[0]) : undefined;
    if (typeof text === 'string') part[key] = text;
  }
  const lists = PARTS.map((key) => part[key]).filter((value) => Array.isArray(value));
  for (const member of lists.flatMap(objectsIn)) keepOneLanguage(member);
}
