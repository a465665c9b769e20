import { NotMeasured } from '../not-measured.js';
import { Surface, type Flow } from './surface.js';

const isFlow = (word: string | undefined): word is Flow => /^(<-|->|<>)$/.test(word ?? '');

/** Reads what `formatSurface` wrote. */
export function parseSurface(text: string): Surface {
  const surface = new Surface();
  const copies = new Map<string, string>();

  for (const line of text.split(/\r?\n/).filter((each) => each && !each.startsWith('#'))) {
    const words = line.replaceAll(', ', ' , ').split(' ');
    const malformed = (): never => {
      throw new NotMeasured(`This line of a report in api/ is malformed: ${line}`);
    };
    const next = (): string => words.shift() ?? malformed();
    const skip = (word: string): boolean => words[0] === word && Boolean(words.shift());
    const until = (isEnd: (word: string) => boolean): string => {
      const end = words.findIndex(isEnd);
      return words.splice(0, end < 0 ? words.length : end).join(' ');
    };

    const readPlace = (path: string, flow: string): void => {
      if (!isFlow(flow)) return malformed();
      do surface.add(path, flow, next());
      while (skip('|'));
      if (skip('=')) {
        const original = until((word) => word === ',' || word === '}');
        copies.set(path, original);
      } else if (skip('{')) {
        do {
          const word = next();
          if (isFlow(words[0])) readPlace(`${path} ${word}`, next());
          else readPlace(`${path} ${word.slice(0, -1)}`, flow);
        } while (skip(','));
        if (!skip('}')) malformed();
      }
    };
    readPlace(until(isFlow), next());
    if (words.length > 0) malformed();
  }

  const written = [...surface.places];
  const copy = (to: string, from: string): void => {
    for (const [path, { flow, members }] of written) {
      if (!path.startsWith(`${from} `)) continue;
      const copied = to + path.slice(from.length);
      surface.add(copied, flow, ...members);
      const original = copies.get(path);
      if (original) copy(copied, original);
    }
  };
  for (const [path, original] of copies) copy(path, original);
  return surface;
}
