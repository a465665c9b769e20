import type { Diagnostic } from '@codemirror/lint';
import type { ItemKey, JsonObject } from '@objectsmith/spec';
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { client } from '../server/client.js';
import { memberOf } from '../text/json.js';
import { readJson } from '../text/read-json.js';
import { t } from '../words/t.js';
import { SYNTAX_FAULTS } from './syntax-faults.js';

/** What is wrong with an item's text, and where. Its shape is judged by the server, in a dry run of the save. */
export async function findFaults(
  packageId: string,
  { type, name }: ItemKey,
  text: string,
): Promise<Diagnostic[]> {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  const [first] = errors;
  if (first) {
    return [
      {
        from: first.offset,
        to: first.offset + first.length,
        severity: 'error',
        message: memberOf(SYNTAX_FAULTS, printParseErrorCode(first.error)) ?? t('Invalid symbol.'),
      },
    ];
  }
  if (root?.type !== 'object') {
    return [
      { from: 0, to: text.length, severity: 'error', message: t('An item is a JSON object.') },
    ];
  }

  const body = readJson(text, 'metadata') as JsonObject;
  const { problems, warnings } = await client.plan.saveMetaItem({
    type,
    name,
    query: { package: packageId, mode: 'draft' },
    body,
  });
  return [...problems, ...warnings].map(({ path, message }, at) => {
    const { offset, length, children } = locate(root, path);
    return {
      from: offset,
      to: offset + (children ? 1 : length),
      severity: at < problems.length ? 'error' : 'warning',
      message: path ? `${path}: ${message}` : message,
    };
  });
}

/** The node at a dotted path, or the nearest above it. Keys may hold dots themselves. */
function locate(node: Node, path: string): Node {
  for (const [at, child] of (node.children ?? []).entries()) {
    const [key, value = child] = node.type === 'object' ? (child.children ?? []) : [];
    const step = String(key?.value ?? at);
    if (path === step) return value.children ? (key ?? value) : value;
    if (path.startsWith(`${step}.`)) return locate(value, path.slice(step.length + 1));
  }
  return node;
}
