import { useMemo } from 'react';
import { useDebounced } from '../ui/use-debounced.js';

/** An item as it was when its author last paused, so that a preview does not ask the server at each key. */
export function useSettled<Item extends object>(item: Item): Item {
  const text = useDebounced(JSON.stringify(item));
  return useMemo(() => JSON.parse(text) as Item, [text]);
}
