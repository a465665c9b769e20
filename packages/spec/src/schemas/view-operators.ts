// Studio's bundle holds this file, so it imports nothing.

/** An operator of a view's filter. */
export interface ViewOperator {
  label: string;
  /** Its name in a query. */
  sent: string;
  /** The operand of one that takes none. */
  fixed?: boolean;
}

/** The operators that a view's filter may use. */
export const VIEW_OPERATORS: Record<string, ViewOperator> = {
  contains: { label: 'contains', sent: '$contains' },
  starts_with: { label: 'starts with', sent: '$startsWith' },
  ends_with: { label: 'ends with', sent: '$endsWith' },
  equals: { label: 'is', sent: '$eq' },
  not_equals: { label: 'is not', sent: '$ne' },
  in: { label: 'is one of', sent: '$in' },
  not_in: { label: 'is none of', sent: '$nin' },
  greater_than: { label: 'is greater than', sent: '$gt' },
  greater_than_or_equal: { label: 'is at least', sent: '$gte' },
  less_than: { label: 'is less than', sent: '$lt' },
  less_than_or_equal: { label: 'is at most', sent: '$lte' },
  after: { label: 'is after', sent: '$gt' },
  before: { label: 'is before', sent: '$lt' },
  is_empty: { label: 'is empty', sent: '$null', fixed: true },
  is_not_empty: { label: 'is not empty', sent: '$null', fixed: false },
};
