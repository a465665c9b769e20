import { ABSENT, parentOf, type Place, type Surface } from './surface.js';

export interface Difference {
  /** Whether something that worked before may now fail. */
  narrows: boolean;
  text: string;
}

export type Verdict = 'none' | 'widening' | 'narrowing';

export function verdictOf(differences: readonly Difference[]): Verdict {
  if (differences.some(({ narrows }) => narrows)) return 'narrowing';
  return differences.length > 0 ? 'widening' : 'none';
}

/** The differences between two surfaces. What comes or goes with its parent is not listed again. */
export function* compareSurfaces(before: Surface, after: Surface): Generator<Difference> {
  const isTop = (path: string, own: Surface, other: Surface): boolean =>
    !own.places.has(parentOf(path)) || other.places.has(parentOf(path));

  for (const [path, place] of before.places) {
    const now = after.places.get(path);
    if (now) yield* compareMembers(path, place, now);
    else if (isTop(path, before, after)) yield { narrows: true, text: `${path} is gone` };
  }
  for (const [path, place] of after.places) {
    if (before.places.has(path) || !isTop(path, after, before)) continue;
    const narrows = isDemanded(path, place, before);
    yield { narrows, text: `${path} is new${narrows ? ', and required' : ''}` };
  }
}

/** Whether a new place must be filled by users who already supply, or call, what holds it. */
function isDemanded(path: string, { flow, members }: Place, before: Surface): boolean {
  const parent = before.places.get(parentOf(path));
  if (!parent || flow === '->' || members.has(ABSENT)) return false;
  const isArgument = /\(\d+\)$| (--\S+|body|query)$/.test(path);
  const isKey = /[\w$]$/.test(path) && parent.members.has('object');
  return isArgument || (isKey && parent.flow !== '->');
}

function* compareMembers(path: string, before: Place, after: Place): Generator<Difference> {
  // A value that may be missing is a freedom for who supplies it, and a duty for who reads it.
  const isNothing = (member: string): boolean => member === ABSENT || member === 'null';
  for (const member of before.members) {
    if (after.members.has(member)) continue;
    const isLoosened = before.flow === '<-' && covers(path, after, member);
    const isSharpened = before.flow === '->' && isNothing(member);
    yield { narrows: !isLoosened && !isSharpened, text: `${path} can no longer be ${member}` };
  }
  for (const member of after.members) {
    if (before.members.has(member)) continue;
    const narrows = before.flow !== '<-' && isNothing(member);
    yield { narrows, text: `${path} can now be ${member}` };
  }
}

/** Whether a place takes a value by way of a broader member. */
function covers(path: string, { members }: Place, member: string): boolean {
  if (member === ABSENT) return false;
  if (/^[A-Z]+ \/\S* access$/.test(path)) {
    const isOpen = members.has('anyone') || (members.has('user') && member !== 'anyone');
    return isOpen || member === 'operator';
  }
  if (member === 'integer' && members.has('number')) return true;
  return members.has('unknown') || (member.startsWith('"') && members.has('string'));
}
