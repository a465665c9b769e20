import { isJsonObject, type Json, type JsonObject } from '../json.js';
import { dropKeys, objectsIn, type Adaptation } from './adaptation.js';

const TOKENS: [RegExp, string][] = [
  [/\{\$User\.Id\}/g, '{current_user.id}'],
  [/\{\$User\.Email\}/g, '{current_user.email}'],
  [/\{\$(error|record)\b/g, '{$1'],
  [/\{NOW\(\)\}/g, '{now()}'],
  [/\{TODAY\(\)\}/g, '{today()}'],
  [/\{(?:TODAY|NOW)\(\) ?\+ ?([\w.]{1,100})\}/g, '{daysFromNow($1)}'],
  [/\{(?:TODAY|NOW)\(\) ?- ?([\w.]{1,100})\}/g, '{daysAgo($1)}'],
  [/\{([A-Za-z][\w.]{0,200})\.(\d{1,9})(?=[.}])/g, '{$1[$2]'],
];

/** `lists` are the variables that hold lists. Of any other, `length` may be a field. `errors` are those of its tries. */
function respell(
  value: Json,
  names: Record<'lists' | 'errors', ReadonlySet<Json | undefined>>,
): Json {
  if (typeof value === 'string') {
    return TOKENS.reduce((text, [token, spelling]) => text.replace(token, spelling), value)
      .replace(/\{(\w{1,100})\.length\}/g, (whole, name: string) =>
        names.lists.has(name) ? `{size(${name})}` : whole,
      )
      .replace(/\{\$(\w{1,100})/g, (whole, name: string) =>
        names.errors.has(`$${name}`) ? `{${name}` : whole,
      );
  }
  if (Array.isArray(value)) return value.map((member) => respell(member, names));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [
      key,
      key === 'secret' || key === 'signingSecret' ? member : respell(member, names),
    ]),
  );
}

/** A decision's branches go onto the edges that bear their labels, in the branches' order. */
function moveBranches({ id, config }: JsonObject, region: JsonObject): void {
  if (!isJsonObject(config) || !Array.isArray(region.edges)) return;
  const leaving = objectsIn(region.edges).filter(({ source }) => source === id);
  const branches = objectsIn(config.conditions);
  const taken = branches.flatMap(({ label, expression = 'false' }) =>
    leaving
      .filter((edge) => edge.label === label)
      .map((edge) => Object.assign(edge, { condition: expression, isDefault: false })),
  );
  for (const edge of branches.length > 0 ? leaving : []) {
    if (edge.condition === undefined && edge.type !== 'fault') edge.isDefault = true;
  }
  region.edges = [...new Set([...taken, ...region.edges])];
  dropKeys(config, ['conditions']);
}

/** A region, and those inside its nodes at any depth. */
function regionsIn(region: Json | undefined): JsonObject[] {
  if (!isJsonObject(region)) return [];
  const inner = objectsIn(region.nodes).flatMap(({ type, config }) => {
    if (!isJsonObject(config)) return [];
    if (type === 'loop') return [config.body];
    if (type === 'try_catch') return [config.try, config.catch];
    return type === 'parallel' ? objectsIn(config.branches) : [];
  });
  return [region, ...inner.flatMap(regionsIn)];
}

function convertFlow(flow: JsonObject): void {
  const regions = regionsIn(flow);
  for (const region of regions) {
    for (const node of objectsIn(region.nodes)) {
      if (node.type === 'decision') moveBranches(node, region);
    }
  }
  const nodes = regions.flatMap((region) => objectsIn(region.nodes));
  const lists = new Set(nodes.map(listVariable));
  const errors = new Set(nodes.map(({ config }) => isJsonObject(config) && config.errorVariable));
  for (const node of objectsIn(flow.nodes)) {
    if (!isJsonObject(node.config)) continue;
    const { schedule } = node.config;
    if (isJsonObject(schedule) && isJsonObject(schedule.expression)) {
      schedule.expression = schedule.expression.source ?? schedule.expression;
    }
    node.config = respell(node.config, { lists, errors });
  }
}

function listVariable({ type, config }: JsonObject): Json | undefined {
  if (!isJsonObject(config)) return undefined;
  if (type !== 'get_record') return type === 'map' ? config.outputVariable : undefined;
  return (config.multi ?? Number(config.limit) > 1) ? config.outputVariable : undefined;
}

/** What protocol 17 writes in its own template language, or on a decision, is CEL on an edge here. */
export const flowSpellings: Adaptation = {
  id: 'flow-spellings',
  apply(type, item) {
    if (type === 'flow') convertFlow(item);
  },
};
