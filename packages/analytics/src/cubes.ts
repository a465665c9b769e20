import { definitionOf } from '@objectsmith/registry';
import type {
  DatasetAnswer,
  DatasetSelection,
  JsonObject,
  RouteAnswer,
  RouteBody,
} from '@objectsmith/spec';

// Protocol 17 also offers each dataset as a "cube", whose members may be written `<cube>.<member>`.

/** The datasets among some items, as cubes. */
export function cubesOf(items: readonly JsonObject[]): RouteAnswer<'listCubes'> {
  return items.flatMap((body) => {
    const dataset = definitionOf({ type: 'dataset', body }, 'dataset');
    if (!dataset) return [];
    const { name: cube, label, dimensions = [], measures = [] } = dataset;
    const member = (
      name: string,
      title: string | undefined,
      type: string,
    ): RouteAnswer<'listCubes'>[number]['measures'][number] => ({
      name: `${cube}.${name}`,
      title,
      type,
    });
    return {
      name: cube,
      title: label,
      measures: measures.map((each) => member(each.name, each.label, each.aggregate ?? 'number')),
      dimensions: dimensions.map((each) => member(each.name, each.label, each.type ?? 'string')),
    };
  });
}

/** Runs the query of a cube as that of its dataset. The answer names each member as the query did. */
export async function queryCube(
  {
    cube,
    where,
    measures,
    dimensions = [],
    timeDimensions = [],
    order = {},
    ...rest
  }: RouteBody<'queryCube'>,
  run: (selection: DatasetSelection) => Promise<DatasetAnswer>,
): Promise<RouteAnswer<'queryCube'>> {
  const short = (name: string): string =>
    name.startsWith(`${cube}.`) ? name.slice(cube.length + 1) : name;
  const { rows, fields } = await run({
    ...rest,
    measures: measures.map(short),
    dimensions: dimensions.map(short),
    timeDimensions: timeDimensions.map((each) => ({ ...each, dimension: short(each.dimension) })),
    order: Object.fromEntries(Object.entries(order).map(([name, way]) => [short(name), way])),
    runtimeFilter: where,
  });
  const names = [...timeDimensions.map(({ dimension }) => dimension), ...dimensions, ...measures];
  const given = new Map(names.map((name) => [short(name), name]));
  return {
    rows: rows.map((row) =>
      Object.fromEntries(
        Object.entries(row).map(([name, cell]) => [given.get(name) ?? name, cell]),
      ),
    ),
    fields: fields.map((field) => ({ ...field, name: given.get(field.name) ?? field.name })),
  };
}
