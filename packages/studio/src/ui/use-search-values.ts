import { useSearchParams } from 'react-router';

type Changes = Record<string, string | undefined>;

/** The address's query, and a way to change some of its keys. An empty value removes its key. */
export function useSearchValues(): [
  URLSearchParams,
  (changes: Changes, options?: { replace: boolean }) => void,
] {
  const [search, setSearch] = useSearchParams();
  return [
    search,
    (changes, options) => {
      // The address itself, since `search` is that of the last render.
      const next = new URLSearchParams(location.search);
      for (const [key, value] of Object.entries(changes)) {
        if (value) next.set(key, value);
        else next.delete(key);
      }
      setSearch(next, options);
    },
  ];
}
