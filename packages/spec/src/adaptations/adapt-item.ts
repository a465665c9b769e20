import type { JsonObject } from '../json.js';
import type { Adaptation } from './adaptation.js';
import { declaredOwner } from './declared-owner.js';
import { declaredStamps } from './declared-stamps.js';
import { defaultValueTokens } from './default-value-tokens.js';
import { filledInDefaults } from './filled-in-defaults.js';
import { flowSpellings } from './flow-spellings.js';
import { inlineLabels } from './inline-labels.js';
import { longBounds } from './long-bounds.js';
import { provenanceKeys } from './provenance-keys.js';
import { renamedKeys } from './renamed-keys.js';
import { replacingSeeds } from './replacing-seeds.js';
import { unsupportedGrants } from './unsupported-grants.js';

const ADAPTATIONS = [
  provenanceKeys,
  filledInDefaults,
  defaultValueTokens,
  renamedKeys,
  declaredOwner,
  declaredStamps,
  replacingSeeds,
  unsupportedGrants,
  flowSpellings,
  longBounds,
  inlineLabels,
];

/** An item in this protocol's form, with the steps that changed it. Adapting twice changes nothing more. */
export function adaptItem(
  type: string,
  item: JsonObject,
): { body: JsonObject; applied: Pick<Adaptation, 'id' | 'warning'>[] } {
  let text = JSON.stringify(item);
  const body = JSON.parse(text) as JsonObject;
  const applied = ADAPTATIONS.filter((adaptation) => {
    adaptation.apply(type, body);
    const before = text;
    text = JSON.stringify(body);
    return text !== before;
  });
  return { body, applied };
}
