import type { ResolvedField } from '@objectsmith/registry';
import { isVirtual } from '@objectsmith/spec';

/** Whether a field follows from others. A seed's value for it is passed over, since the next write would replace it. */
export function isWorkedOut(field: ResolvedField | undefined): boolean {
  return field !== undefined && (field.expression !== undefined || isVirtual(field));
}
