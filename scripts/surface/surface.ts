/** Who supplies a value: the user (`<-`), we (`->`), or either (`<>`). */
export type Flow = '<-' | '->' | '<>';

/** The member of a place that may be left out. */
export const ABSENT = 'undefined';

export interface Place {
  flow: Flow;
  /** What the value can be, as the members of a union. */
  members: Set<string>;
}

/**
 * What outsiders can rely on, flattened into places. A place's path is its parent's, a space and one
 * more word. Exports, routes, flags and keys all take this form, so one comparison serves them all.
 */
export class Surface {
  readonly places = new Map<string, Place>();

  add(path: string, flow: Flow, ...members: string[]): void {
    const place = this.places.get(path) ?? { flow, members: new Set() };
    if (place.flow !== flow) place.flow = '<>';
    for (const member of members) {
      for (const each of member === 'boolean' ? ['false', 'true'] : [member]) {
        place.members.add(wordOf(each));
      }
    }
    this.places.set(path, place);
  }
}

export function childOf(path: string, word: string): string {
  return `${path} ${wordOf(word)}`;
}

/** The path that holds this one; empty at the top. */
export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf(' ')));
}

/** A word has no space, and cannot be taken for the punctuation of a report. */
function wordOf(text: string): string {
  const word = text.replace(/\s/g, '_');
  return /^[-<>=|{}]*$|,$/.test(word) ? JSON.stringify(word) : word;
}
