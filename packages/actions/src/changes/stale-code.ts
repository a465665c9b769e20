import type { Proposal } from '@objectsmith/metadata-protocol';
import { definitionOf, stalePartsOfBody, type ItemRow, type Registry } from '@objectsmith/registry';
import { issueAt, type ActionDefinition, type Issue } from '@objectsmith/spec';

/** Warns where a change leaves behind what no rename can rewrite: a name in a body, or the one under which a flow gets a field. */
export function staleCode(before: Registry, proposal: Proposal): Issue[] {
  const { items, next, renames } = proposal;
  const after = next.registry;
  const reshapes = items.some(({ type }) => type === 'object' || type === 'object_extension');
  return after.list('action').flatMap((row) => {
    const action = definitionOf(row, 'action');
    const isWritten =
      definitionOf(before.served(row), 'action')?.body?.source !== action?.body?.source;
    if (!action || !(reshapes || isWritten)) return [];
    const { body, objectName = '' } = action;
    const change = { before, after, renames, isWritten };
    return [
      ...(body ? stalePartsOfBody(body, objectName, change, { takesParams: true }) : []).map(
        ({ code, message }) => issueAt(row, ['body', 'source'], code, message),
      ),
      ...strandedInputs(row, action, before, after),
    ];
  });
}

function strandedInputs(
  row: ItemRow,
  { type, target = '', objectName = '', params = [] }: ActionDefinition,
  before: Registry,
  after: Registry,
): Issue[] {
  const former = before.object(before.definition('action', row.name)?.objectName ?? '');
  const { variables = [] } = (type === 'flow' && after.definition(type, target)) || {};
  return variables
    .filter(({ name, isInput }) => isInput && former?.fields.has(name))
    .filter(({ name }) => !after.object(objectName)?.fields.has(name))
    .filter(({ name }) => !params.some((param) => param.name === name))
    .map(({ name }) => {
      const message = `The flow "${target}" gets its input "${name}" from the field of that name, which is renamed or removed. Change the flow to match.`;
      return issueAt(row, ['target'], 'unknown_field', message);
    });
}
