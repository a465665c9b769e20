import { posix } from 'node:path';
import ts from 'typescript';
import { NotMeasured } from '../not-measured.js';
import { SOURCES } from '../repo/product-sources.js';
import { nodesOf, parse } from '../repo/syntax.js';
import type { Finding, Gate } from './gate.js';

const MEND =
  'Move what these files share, often a type, into a file of its own that imports none of them.';

/** No source file leads back to itself through imports, be they of types only or on first use. */
export const importCircles: Gate = {
  name: 'check:import-circles',
  inputs: [SOURCES],
  measure(repo) {
    const files = new Map(repo.files(SOURCES).map((path) => [moduleOf(path), path]));
    if (files.size === 0) throw new NotMeasured(`No file matches ${SOURCES}.`);

    // Only relative imports count: the layers in eslint.config.js rule out a circle of packages.
    function importsOf(path: string): string[] {
      return nodesOf(parse(path, repo.read(path) ?? ''))
        .filter(isSpecifier)
        .filter(({ text }) => text.startsWith('.'))
        .flatMap(({ text }) => files.get(moduleOf(posix.join(path, '..', text))) ?? []);
    }

    const findings: Finding[] = [];
    const seen = new Set<string>();
    function visit(path: string, trail: readonly string[]): void {
      if (trail.includes(path)) {
        const circle = [...trail.slice(trail.indexOf(path)), path];
        const names = circle.map((each) => each.replace(/^.*?\/src\//, ''));
        findings.push({ where: path, why: `It imports itself: ${names.join(' → ')}.`, mend: MEND });
      } else if (!seen.has(path)) {
        seen.add(path);
        for (const next of new Set(importsOf(path))) visit(next, [...trail, path]);
      }
    }
    for (const path of files.values()) visit(path, []);
    return { summary: `${findings.length} circles among ${files.size} files`, findings };
  },
};

function isSpecifier(node: ts.Node): node is ts.StringLiteralLike {
  if (!ts.isStringLiteralLike(node)) return false;
  const { parent } = node;
  return (
    ts.isImportDeclaration(parent) ||
    ts.isExportDeclaration(parent) ||
    ts.isImportTypeNode(parent.parent) ||
    (ts.isCallExpression(parent) && parent.expression.kind === ts.SyntaxKind.ImportKeyword)
  );
}

/** What a file and an import of it have in common. */
function moduleOf(path: string): string {
  return path.replace(/(\/index)?\.[jt]sx?$/, '');
}
