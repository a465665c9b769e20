import { isCatalogType, type ItemKey } from '@objectsmith/spec';
import type { Access } from '../access/access.js';
import { isWalled, type Posture } from './posture.js';

/** An item on either side of a change set. `reach` says how it would touch other tenants, if it would. */
export interface JudgedItem extends ItemKey {
  reach: string | undefined;
}

export interface WallQuestion {
  posture: Posture;
  tenantAuthoring: boolean;
  access: Pick<Access, 'isOperator'>;
  /** Asked only when the answer matters, because it may have to look at records. */
  items: () => Promise<readonly JudgedItem[]>;
}

export type WallVerdict =
  | { admitted: true }
  | { admitted: false; message: string; catalogItems: ItemKey[]; items: ItemKey[] };

/** Under a wall tenants assign, and the operator defines: may this caller make this change? */
export async function walledCatalogWriteVerdict(question: WallQuestion): Promise<WallVerdict> {
  const { posture, tenantAuthoring, access } = question;
  if (!isWalled(posture) || access.isOperator) return { admitted: true };

  const catalog = new Map<string, ItemKey>();
  const others = new Map<string, ItemKey>();
  const reasons = new Set<string>();
  for (const { type, name, reach } of await question.items()) {
    if (reach === undefined) continue;
    (isCatalogType(type) ? catalog : others).set(`${type}/${name}`, { type, name });
    reasons.add(`the ${type} "${name}" ${reach}`);
  }
  if (reasons.size === 0 && tenantAuthoring) return { admitted: true };

  const why = tenantAuthoring ? [...reasons].slice(0, 5).join('; ') : 'tenant authoring is off';
  return {
    admitted: false,
    message: `Under the "${posture}" posture only the operator may make this change: ${why}.`,
    catalogItems: [...catalog.values()],
    items: [...others.values()],
  };
}
