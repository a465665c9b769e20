import { objectsIn } from './adaptations/adaptation.js';
import { isJsonObject, type Json, type JsonObject } from './json.js';

/** The types of node that ran up to format 9. */
const EARLIER_NODES: readonly (Json | undefined)[] = [
  ...['start', 'decision', 'end', 'assignment', 'loop', 'subflow', 'notify', 'http'],
  ...['get_record', 'create_record', 'update_record', 'delete_record'],
];

/** Whether an item is a job or a flow that was kept, faults and all, and not run up to format 9. */
export function wasInert({ type, body }: { type: string; body: JsonObject }): boolean {
  return type === 'job' || (type === 'flow' && hasLaterNode(body));
}

function hasLaterNode(region: Json | undefined): boolean {
  if (!isJsonObject(region)) return false;
  return objectsIn(region.nodes).some(({ type, config }) => {
    if (!EARLIER_NODES.includes(type)) return true;
    if (!isJsonObject(config)) return false;
    if (type === 'loop') return hasLaterNode(config.body);
    const { timeRelative, schedule } = config;
    const isNoCron = isJsonObject(schedule) && schedule.expression === undefined;
    return type === 'start' && (timeRelative !== undefined || isNoCron);
  });
}
