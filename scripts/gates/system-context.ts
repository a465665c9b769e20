import ts from 'typescript';
import { isForTesting, SOURCES } from '../repo/product-sources.js';
import type { Repo } from '../repo/repo.js';
import { lineOf, nameOf, nodesOf, parse } from '../repo/syntax.js';
import type { Finding, Gate } from './gate.js';

const PAGE = 'docs/system-context.md';

/** The uses inside one top-level declaration. */
interface Site {
  where: string;
  uses: number;
}

/** The system context passes every permission check, so each place that tests or makes it is explained. */
export const systemContext: Gate = {
  name: 'check:system-context',
  inputs: [SOURCES, PAGE],
  measure(repo) {
    const sites = findSites(repo);
    const findings: Finding[] = [];
    const listed = new Set<string>();
    for (const [index, line] of (repo.read(PAGE) ?? '').split('\n').entries()) {
      if (!/^\|\s*`/.test(line)) continue;
      const [, file, owner, uses, reason] = line.split('|').map((cell) => cell.trim());
      const key = `${String(file)} | ${String(owner)}`;
      const site = sites.get(key);
      const where = `${PAGE}:${index + 1}`;
      if (!site || listed.has(key)) {
        const why = site ? 'is listed twice' : 'does not use the system context';
        findings.push({ where, why: `${key} ${why}.`, mend: 'Remove the row.' });
      } else if (site.uses !== Number(uses)) {
        const why = `${site.where} has ${site.uses} uses, and the row says ${String(uses)}.`;
        findings.push({
          where,
          why,
          mend: 'Correct the count, and make the reason cover each use.',
        });
      } else if (!reason) {
        findings.push({
          where,
          why: `${key} has no reason.`,
          mend: 'Say why the system differs from a user here.',
        });
      }
      listed.add(key);
    }
    for (const [key, { where, uses }] of sites) {
      if (listed.has(key)) continue;
      const mend = `Add this row to ${PAGE}, with the reason in its last cell: | ${key} | ${uses} | |`;
      findings.push({ where, why: 'This use of the system context is not listed.', mend });
    }
    return { summary: `${sites.size} places use it, and ${listed.size} are listed`, findings };
  },
};

/** The sites, by the first two cells of the row that each should have. */
function findSites(repo: Repo): Map<string, Site> {
  const sites = new Map<string, Site>();
  for (const path of repo.files(SOURCES).filter((each) => !isForTesting(each))) {
    const text = repo.read(path) ?? '';
    if (!/isSystem|systemCaller/.test(text)) continue;
    for (const statement of parse(path, text).statements) {
      const uses = nodesOf(statement).filter(isUse);
      const [first] = uses;
      if (!first) continue;
      const [declared = statement] = ts.isVariableStatement(statement)
        ? statement.declarationList.declarations
        : [];
      const key = `\`${path.replace(/^packages\/|src\//g, '')}\` | \`${nameOf(declared) ?? '(top level)'}\``;
      const site = sites.get(key) ?? { where: `${path}:${lineOf(first)}`, uses: 0 };
      sites.set(key, { ...site, uses: site.uses + uses.length });
    }
  }
  return sites;
}

/** Any mention of `isSystem`, and any of `systemCaller` but its declaration and plain imports and exports. */
function isUse(node: ts.Node): boolean {
  if (!ts.isIdentifier(node) && !ts.isStringLiteralLike(node)) return false;
  if (node.text !== 'systemCaller') return node.text === 'isSystem';
  const { parent } = node;
  if (ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent)) {
    return parent.propertyName === node;
  }
  return !ts.isFunctionDeclaration(parent);
}
