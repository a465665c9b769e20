import { parentOf, type Place, type Surface } from './surface.js';

const WIDTH = 140;

/** What a place holds is written once, unless it is shorter than this. */
const WORTH_SHARING = 60;

interface Tree {
  path: string;
  place: Place;
  children: Tree[];
}

/**
 * A surface as a report. A line is a path, a flow and members. What the place holds follows in braces
 * if it fits, and else on lines of its own; `= path` says that it holds the same as another place.
 */
export function formatSurface(surface: Surface): string {
  const trees = treesOf(surface);
  const originals = findOriginals(trees);

  function linesOf(tree: Tree): string[] {
    const line = `${tree.path} ${tree.place.flow} ${inline(tree, originals)}`;
    if (line.length <= WIDTH || tree.children.length === 0 || originals.has(tree)) return [line];
    const head = `${tree.path} ${tree.place.flow} ${membersOf(tree.place)}`;
    return [head, ...tree.children.flatMap(linesOf)];
  }
  return trees
    .flatMap(linesOf)
    .map((line) => `${line}\n`)
    .join('');
}

function treesOf({ places }: Surface): Tree[] {
  const trees = new Map<string, Tree>();
  const tops: Tree[] = [];
  for (const [path, place] of [...places].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const tree = { path, place, children: [] };
    trees.set(path, tree);
    (trees.get(parentOf(path))?.children ?? tops).push(tree);
  }
  return tops;
}

/** For each place that repeats another, the one nearest the top, where it is written out. */
function findOriginals(tops: Tree[]): Map<Tree, Tree> {
  const originals = new Map<Tree, Tree>();
  const seen = new Map<string, Tree>();
  const queue = [...tops];
  for (const tree of queue) {
    const contents = `${tree.place.flow} ${contentsOf(tree, new Map())}`;
    const original = seen.get(contents);
    if (original && contents.length >= WORTH_SHARING) {
      originals.set(tree, original);
    } else {
      seen.set(contents, tree);
      queue.push(...tree.children);
    }
  }
  return originals;
}

function inline(tree: Tree, originals: Map<Tree, Tree>): string {
  const members = membersOf(tree.place);
  const original = originals.get(tree);
  if (original) return `${members} = ${original.path}`;
  return tree.children.length > 0 ? `${members} { ${contentsOf(tree, originals)} }` : members;
}

/** Inside braces, a colon stands for the flow of the place that holds them. */
function contentsOf({ path, place, children }: Tree, originals: Map<Tree, Tree>): string {
  return children
    .map((child) => {
      const flow = child.place.flow === place.flow ? ':' : ` ${child.place.flow}`;
      return `${child.path.slice(path.length + 1)}${flow} ${inline(child, originals)}`;
    })
    .join(', ');
}

function membersOf({ members }: Place): string {
  const isBoolean = members.has('true') && members.has('false');
  const others = [...members].filter((member) => member !== 'true' && member !== 'false');
  return (isBoolean ? [...others, 'boolean'] : [...members]).sort().join(' | ');
}
