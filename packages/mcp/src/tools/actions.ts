import { invokedName, type ActionDefinition } from '@objectsmith/spec';
import type { Api } from '../api.js';
import { Name, RecordId, Values } from '../arguments/schemas.js';
import { defineTool } from '../tool.js';

const Owner = Name.describe('The name of an object, or "global" for the actions of none.');

export const listActions = defineTool({
  name: 'list_actions',
  title: 'List actions',
  description:
    'Lists the actions (the app\'s own buttons, such as "Approve") that you can run, with their params. Most depend on a record, and are listed only if you give its id.',
  route: 'listActions',
  effect: 'reads',
  input: { object: Owner, id: RecordId.optional() },
  async run({ object, id }, api) {
    const body = { recordIds: id === undefined ? [] : [id] };
    const { actions: offers } = await api.read('listActions', { params: { object }, body });
    // No action is offered for a record that is not there, and that should be an error.
    if (id !== undefined && offers.length === 0) {
      await api.read('getRecord', { params: { object, id } });
    }
    const runnable = await runnableActions(api);
    const actions = offers.flatMap(({ name, params, state, records }) => {
      const action = runnable.get(name);
      if (!action) return [];
      const { label, description, confirmText } = action;
      const standing = id === undefined ? state : records[id];
      return { name: invokedName(name), label, description, confirmText, state: standing, params };
    });
    const note =
      id === undefined
        ? 'Give the id of a record to see the actions that depend on one.'
        : undefined;
    return { actions, note };
  },
});

export const runAction = defineTool({
  name: 'run_action',
  title: 'Run an action',
  description:
    'Runs an action from list_actions. Prefer one to writing the same fields yourself. Its changeId undoes what it wrote to records, but no mail or call that it sent.',
  route: 'invokeAction',
  effect: 'changes',
  input: { object: Owner, name: Name, id: RecordId.optional(), params: Values.optional() },
  async run({ object, name, id, params }, api) {
    const call = { params: { object, name }, body: { recordId: id, params } };
    const { answer, changeId } = await api.write('invokeAction', call);
    return { changeId, result: answer };
  },
});

/** The actions that the server runs, by name. The others are links and forms, which only a browser can open. */
export async function runnableActions({
  parts,
  caller,
}: Api): Promise<Map<string, ActionDefinition>> {
  const { items } = await parts.protocol.items.list(caller, 'action');
  const runnable = (items as ActionDefinition[]).filter(
    ({ type = 'script' }) => type === 'script' || type === 'flow',
  );
  return new Map(runnable.map((action) => [action.name, action]));
}
