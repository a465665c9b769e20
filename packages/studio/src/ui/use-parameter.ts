import { useParams } from 'react-router';

/** A part of the address that the screen's route names. */
export function useParameter(name: string): string {
  const value = useParams()[name];
  // English: only a developer meets it.
  if (value === undefined) throw new Error(`This screen's route has no ":${name}".`);
  return value;
}
