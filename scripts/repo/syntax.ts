import ts from 'typescript';

/** A node and all those inside it, in the order of the text. */
export function nodesOf(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  (function visit(node: ts.Node): void {
    nodes.push(node);
    node.forEachChild(visit);
  })(root);
  return nodes;
}

/** The number of the line on which a node starts, or of the one that holds `position`. */
export function lineOf(node: ts.Node, position = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}

/** The name that a declaration or property has in the text. */
export function nameOf(node: ts.Node): string | undefined {
  const { name } = node as ts.NamedDeclaration;
  return name && (ts.isMemberName(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

/** Parses one file, without its types. */
export function parse(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
}
