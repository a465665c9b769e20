import ts from 'typescript';
import { z } from 'zod';
import { NotMeasured } from '../not-measured.js';
import { loadSpec, type Spec } from '../repo/load-spec.js';
import { productSources, SOURCES } from '../repo/product-sources.js';
import type { Repo } from '../repo/repo.js';
import { lineOf, nameOf, nodesOf } from '../repo/syntax.js';
import type { Finding, Gate } from './gate.js';

const LEDGER = 'packages/spec/src/errors/error-ledger.ts';
const WAIVERS = 'scripts/error-code-waivers.json';

/** Lower-case codes name the issues inside an error, and are not in the ledger. */
const ERROR_CODE = /^[A-Z][A-Z0-9_]+$/;

const WaiversSchema = z.array(
  z.object({ package: z.string(), code: z.string(), reason: z.string().default('') }),
);

/** A package and a code, as an emitter, a row or a waiver pairs them. */
interface Use {
  package: string;
  code: string;
  where: string;
}

const sameAs = (one: Use) => (other: Use) =>
  one.package === other.package && one.code === other.code;

/** Every code that a package emits is accounted for, and nothing is accounted for in vain. */
export const errorCodeProvenance: Gate = {
  name: 'check:error-code-provenance',
  inputs: [SOURCES, WAIVERS],
  async measure(repo) {
    const spec = await loadSpec(repo);
    const { emitted, findings } = findEmitters(repo);
    const rows = Object.entries(spec.ERROR_LEDGER).flatMap(([name, codes]) =>
      Object.entries(codes).map(([code, status]) => ({
        package: name,
        code,
        status,
        where: LEDGER,
      })),
    );
    const waivers = readWaivers(repo);
    const isRetired = ({ code }: Use): boolean => code in spec.RETIRED_CODES;
    const standard = Object.keys(spec.STANDARD_CODES).map((code) => {
      return { package: '', code, where: 'packages/spec/src/errors/standard-codes.ts' };
    });

    for (const { code, where } of [...emitted, ...rows, ...waivers, ...standard].filter(
      isRetired,
    )) {
      const why = `${code} is retired. ${String(spec.RETIRED_CODES[code])}`;
      findings.push({ where, why, mend: 'Use another code.' });
    }
    for (const use of emitted) {
      if (isRetired(use) || use.code in spec.STANDARD_CODES) continue;
      if ([...rows, ...waivers].some(sameAs(use))) continue;
      findings.push({
        where: use.where,
        why: `${use.package} emits ${use.code}, which is not standard and has no row under "${use.package}".`,
        mend: `Add the row to ${LEDGER}, or, if no caller of the API sees the code, a waiver with its reason to ${WAIVERS}.`,
      });
    }
    for (const use of [...rows, ...waivers].filter((each) => !emitted.some(sameAs(each)))) {
      const why = `${use.package} does not emit ${use.code}.`;
      findings.push({ where: use.where, why, mend: 'Remove the entry.' });
    }
    for (const waiver of waivers) {
      if (waiver.code in spec.STANDARD_CODES || rows.some(sameAs(waiver))) {
        findings.push({
          where: WAIVERS,
          why: `${waiver.code} needs no waiver.`,
          mend: 'Remove it.',
        });
      } else if (!waiver.reason.trim()) {
        const why = `The waiver of ${waiver.code} has no reason.`;
        findings.push({ where: WAIVERS, why, mend: 'Say why the code needs no ledger row.' });
      }
    }
    findings.push(...contradictions(rows, spec));
    const summary = `${emitted.length} emitters, ${rows.length} ledger rows, ${waivers.length} waivers`;
    return { summary, findings };
  },
};

function readWaivers(repo: Repo): (Use & { reason: string })[] {
  const { data, error } = WaiversSchema.safeParse(JSON.parse(repo.read(WAIVERS) ?? '[]'));
  if (error) throw new NotMeasured(`${WAIVERS} is malformed. ${z.prettifyError(error)}`);
  return data.map((waiver) => ({ ...waiver, where: WAIVERS }));
}

function* contradictions(rows: (Use & { status: number })[], spec: Spec): Generator<Finding> {
  for (const { code, status, where } of rows) {
    const other = rows.find((row) => row.code === code)?.status;
    if (code in spec.STANDARD_CODES) {
      yield {
        where,
        why: `${code} is standard.`,
        mend: 'Remove the row: any package may emit it.',
      };
    } else if (other !== status) {
      const why = `${code} is both ${String(other)} and ${status}.`;
      yield { where, why, mend: 'Give it one status, or use two codes.' };
    }
  }
}

function findEmitters(repo: Repo): { emitted: Use[]; findings: Finding[] } {
  const { files, checker } = productSources(repo);
  const emitted: Use[] = [];
  const findings: Finding[] = [];
  for (const [path, file] of files) {
    for (const node of nodesOf(file)) {
      const argument = codeArgument(node, checker);
      const value = argument ?? codeProperty(node);
      if (!value || isPassedOn(value, checker)) continue;
      const where = `${path}:${lineOf(value)}`;
      const codes = literalsOf(value, checker);
      if (argument && codes.length === 0) {
        findings.push({
          where,
          why: `There is no telling which codes "${value.getText()}" may be.`,
          mend: 'Pass a literal, or a value whose type lists the few codes that it can be.',
        });
      }
      for (const code of codes.filter((each) => argument ?? ERROR_CODE.test(each))) {
        emitted.push({ package: repo.packageOf(path)?.shortName ?? '', code, where });
      }
    }
  }
  return { emitted, findings };
}

/** The code given to the error class, under any name, or through a subclass. */
function codeArgument(node: ts.Node, checker: ts.TypeChecker): ts.Expression | undefined {
  const isSuper = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword;
  if (!ts.isNewExpression(node) && !isSuper) return undefined;
  const [constructor] = checker.getTypeAtLocation(node.expression).getConstructSignatures();
  const owner = constructor?.declaration?.parent;
  return owner && nameOf(owner) === 'ObjectsmithError' ? node.arguments?.[0] : undefined;
}

/** The value of `code: …`, or of `code = …` in a class or as a default. */
function codeProperty(node: ts.Node): ts.Expression | undefined {
  const isProperty =
    ts.isPropertyAssignment(node) || ts.isPropertyDeclaration(node) || ts.isBindingElement(node);
  if (nameOf(node) !== 'code') return undefined;
  if (ts.isShorthandPropertyAssignment(node)) return node.name;
  return isProperty ? node.initializer : undefined;
}

/** Whether the value is the code of another error, whose own maker answers for it. */
function isPassedOn(value: ts.Expression, checker: ts.TypeChecker): boolean {
  return (
    ts.isPropertyAccessExpression(value) &&
    value.name.text === 'code' &&
    checker.getTypeAtLocation(value.expression).getProperty('stack') !== undefined
  );
}

/** The strings that a value can be. One that can be any code gives none. */
function literalsOf(value: ts.Expression, checker: ts.TypeChecker): string[] {
  if (ts.isStringLiteralLike(value)) return [value.text];
  if (ts.isAsExpression(value)) return literalsOf(value.expression, checker);
  const type = checker.getTypeAtLocation(value);
  if (type.aliasSymbol?.name === 'ErrorCode') return [];
  return (type.isUnion() ? type.types : [type]).flatMap((member) =>
    member.isStringLiteral() ? member.value : [],
  );
}
