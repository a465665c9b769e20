import { useState, useSyncExternalStore } from 'react';

const guards = new Set<object>();
const listeners = new Set<() => void>();

/** Says that the screen holds unsaved edits, until the returned function is called. */
export function holdUnsavedWork(): () => void {
  const guard = {};
  const tell = (): void => listeners.forEach((listener) => listener());
  guards.add(guard);
  tell();
  return () => {
    guards.delete(guard);
    tell();
  };
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What a screen stands on. If someone else takes that away, the last one stays for as long as there are unsaved edits. */
export function useKept<Value>(value: Value): Value {
  const [last, setLast] = useState(value);
  const isEditing = useSyncExternalStore(subscribe, () => guards.size > 0);
  if (value && value !== last) setLast(value);
  return !value && isEditing ? last : value;
}
