import ts from 'typescript';
import type { Repo } from '../repo/repo.js';
import { describedKeys } from './described-keys.js';
import { code, page, table } from './markdown.js';

export function settingsPage(repo: Repo): string {
  const rows = [...describedKeys(repo, 'SettingsSchema')].map(([name, { text, node }]) => [
    code(name),
    defaultOf(node.initializer),
    text,
  ]);
  return page(
    'Settings',
    'The server reads these environment variables when it starts. Write a switch as `on` or `off`, and a list with commas. An\nempty variable counts as not set. The server calls no host that a setting does not name.',
    table(['Variable', 'Default', 'Meaning'], rows),
  );
}

/** The default that ends a schema's chain of calls, as a user would write it. */
function defaultOf(schema: ts.Expression): string {
  if (!ts.isCallExpression(schema) || !/\.(default|prefault)$/.test(schema.expression.getText())) {
    return '';
  }
  const [value] = schema.arguments;
  if (!value || value.getText() === '[]') return '';
  if (value.kind === ts.SyntaxKind.TrueKeyword) return code('on');
  if (value.kind === ts.SyntaxKind.FalseKeyword) return code('off');
  return code(ts.isLiteralExpression(value) ? value.text : value.getText());
}
