import ts from 'typescript';
import type { Side } from '../repo/change.js';
import { lineOf, nameOf, nodesOf, parse } from '../repo/syntax.js';

/** Something that a page might name. */
export interface Anchor {
  kind: 'symbol' | 'route' | 'code' | 'flag';
  name: string;
}

/** The anchors on, or around, the changed lines of one version of a source file. */
export function anchorsOf(path: string, { text, lines }: Side): Anchor[] {
  const isTouched = (node: ts.Node): boolean => {
    const [first, last] = [lineOf(node), lineOf(node, node.end)];
    return lines.some((line) => line >= first && line <= last);
  };
  return nodesOf(parse(path, text)).flatMap((node) => {
    const anchors = anchorsAt(node);
    return anchors.length > 0 && isTouched(node) ? anchors : [];
  });
}

function anchorsAt(node: ts.Node): Anchor[] {
  const name = nameOf(node);
  const key = ts.isPropertyAssignment(node) ? name : undefined;
  const word = ts.isStringLiteralLike(node) ? node.text : key;
  if (word && /^[A-Z][A-Z0-9_]{5,}$/.test(word) && word !== 'DELETE') {
    return [{ kind: 'code', name: word }];
  }
  if (name && isExported(node)) return [{ kind: 'symbol', name }];

  const { fileName } = node.getSourceFile();
  if (key && fileName.includes('/schemas/')) return [{ kind: 'symbol', name: key }];

  const route = key && stringsOf(node).find((each) => /^\/\w/.test(each));
  if (route && fileName.includes('/routes/') && key !== 'path') {
    return [
      { kind: 'route', name: route },
      { kind: 'symbol', name: key },
    ];
  }
  // A flag's help text and default are arguments beside it, and may stand on other lines.
  const siblings: readonly ts.Node[] =
    (node.parent as Partial<ts.CallExpression> | undefined)?.arguments ?? [];
  const declared = siblings.includes(node) ? siblings[0] : undefined;
  const flag =
    declared &&
    ts.isStringLiteral(declared) &&
    /^(?:-\w, )?(--[a-z][\w-]*)/.exec(declared.text)?.[1];
  return flag ? [{ kind: 'flag', name: flag }] : [];
}

function isExported(node: ts.Node): boolean {
  return ts.isDeclarationStatement(node) || ts.isVariableDeclaration(node)
    ? (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) !== 0
    : false;
}

function stringsOf(node: ts.Node): string[] {
  return nodesOf(node).flatMap((each) => (ts.isStringLiteral(each) ? each.text : []));
}
