import { Graph, layout } from '@dagrejs/dagre';
import type { ObjectDefinition } from '@objectsmith/spec';
import { modelOf, type Field } from '../fields/model.js';

export const BOX = { width: 220, header: 50, row: 24 };
const LISTED = 8;
const LOOP = 30;
const LABEL = { characterWidth: 7.5, height: 18 };

interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  name: string;
  label: string;
  height: number;
  /** It is another package's, and shown without its fields. */
  isForeign: boolean;
  fields: Field[];
  unlisted: number;
}

export interface Arrow extends Point {
  from: string;
  field: Field;
  points: Point[];
}

/** Places a package's objects, those that they point to, and an arrow for each lookup. Boxes are placed by their corner. */
export function layOut(
  objects: readonly ObjectDefinition[],
  own: ReadonlySet<string>,
): { width: number; height: number; boxes: Box[]; arrows: Arrow[] } {
  const models = objects.map((object) => modelOf(object));
  const known = new Set(models.map(({ name }) => name));
  const links = models
    .filter(({ name }) => own.has(name))
    .flatMap(({ name, byName }) =>
      [...byName.values()].flatMap((field) =>
        field.reference && known.has(field.reference)
          ? [{ from: name, to: field.reference, field }]
          : [],
      ),
    );
  const boxes = models
    .filter(({ name }) => own.has(name) || links.some(({ to }) => to === name))
    .map(({ name, label, fields: all }) => {
      const fields = own.has(name)
        ? all.toSorted((a, b) => Number(!a.reference) - Number(!b.reference))
        : [];
      const rows = Math.min(fields.length, LISTED + 1);
      const height = BOX.header + (rows && rows * BOX.row + 12);
      return {
        name,
        label,
        height,
        isForeign: !own.has(name),
        fields: fields.slice(0, LISTED),
        unlisted: Math.max(0, fields.length - LISTED),
      };
    });

  // The graph keys plain objects by id, so a name such as "constructor" needs a prefix.
  const id = (name: string): string => `#${name}`;
  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir: 'LR',
    nodesep: 32,
    ranksep: 70,
    marginx: 24,
    marginy: 24,
  });
  const loopsOf = (name: string): typeof links =>
    links.filter(({ from, to }) => from === name && to === name);
  // A box's arrows to itself arch over it, so it takes that much more room.
  for (const { name, height } of boxes) {
    graph.setNode(id(name), { width: BOX.width, height: height + 2 * LOOP * loopsOf(name).length });
  }
  for (const { from, to, field } of links.filter((link) => link.from !== link.to)) {
    graph.setEdge(
      id(from),
      id(to),
      { width: field.name.length * LABEL.characterWidth, height: LABEL.height, labelpos: 'c' },
      id(field.name),
    );
  }
  layout(graph);

  const { width, height } = graph.graph() as { width: number; height: number };
  return {
    width,
    height,
    boxes: boxes.map((box) => {
      const { x, y } = graph.node(id(box.name)) as Point;
      return { ...box, x: x - BOX.width / 2, y: y - box.height / 2 };
    }),
    arrows: links.map(({ from, to, field }) => {
      if (from === to) {
        const { x, y } = graph.node(id(from)) as Point;
        const top = y - (boxes.find(({ name }) => name === from)?.height ?? 0) / 2;
        const rank = loopsOf(from).findIndex((loop) => loop.field === field) + 1;
        const [reach, peak] = [Math.min(50 + 14 * rank, BOX.width / 2 - 8), top - LOOP * rank];
        const points = [
          [reach, top],
          [reach, peak],
          [-reach, peak],
          [-reach, top],
        ].map(([dx = 0, at = 0]) => ({ x: x + dx, y: at }));
        return { from, field, x, y: peak, points };
      }
      const { x, y, points } = graph.edge(id(from), id(to), id(field.name)) as Point & {
        points: Point[];
      };
      return { from, field, x, y, points };
    }),
  };
}
