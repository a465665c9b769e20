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

/** `lists` are the variables that hold lists of records. Of any other, `length` may be a field. */
function respell(value: Json, lists: ReadonlySet<Json | undefined>): Json {
  if (typeof value === 'string') {
    return TOKENS.reduce((text, [token, spelling]) => text.replace(token, spelling), value).replace(
      /\{(\w{1,100})\.length\}/g,
      (whole, name: string) => (lists.has(name) ? `{size(${name})}` : whole),
    );
  }
  if (Array.isArray(value)) return value.map((member) => respell(member, lists));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [
      key,
      key === 'secret' || key === 'signingSecret' ? member : respell(member, lists),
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

function convertRegion(region: Json | undefined): void {
  if (!isJsonObject(region)) return;
  const lists = new Set(objectsIn(region.nodes).map(listVariable));
  for (const node of objectsIn(region.nodes)) {
    if (!isJsonObject(node.config)) continue;
    if (node.type === 'decision') moveBranches(node, region);
    if (node.type === 'loop') convertRegion(node.config.body);
    const { schedule } = node.config;
    if (isJsonObject(schedule) && isJsonObject(schedule.expression)) {
      schedule.expression = schedule.expression.source ?? schedule.expression;
    }
    node.config = respell(node.config, lists);
  }
}

function listVariable({ type, config }: JsonObject): Json | undefined {
  if (type !== 'get_record' || !isJsonObject(config)) return undefined;
  return (config.multi ?? Number(config.limit) > 1) ? config.outputVariable : undefined;
}

/** What protocol 17 writes in its own template language, or on a decision, is CEL on an edge here. */
export const flowSpellings: Adaptation = {
  id: 'flow-spellings',
  apply(type, item) {
    if (type === 'flow') convertRegion(item);
  },
};
