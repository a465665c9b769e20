import { Search } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchValues } from './use-search-values.js';

const PAUSE_MS = 250;

/** Writes what is typed to `q` in the address, after a pause. */
export function SearchBox({ label }: { label: string }): ReactNode {
  const [search, change] = useSearchValues();
  const text = search.get('q') ?? '';
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  useEffect(() => {
    // The address may change otherwise too, as by the back button.
    if (input.current && timer.current === undefined) input.current.value = text;
  }, [text]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function type(q: string): void {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      timer.current = undefined;
      change({ q, page: undefined }, { replace: true });
    }, PAUSE_MS);
  }
  return (
    <div className="search-box">
      <Search />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        onChange={(event) => type(event.target.value)}
      />
    </div>
  );
}
