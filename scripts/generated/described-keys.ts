import ts from 'typescript';
import type { Finding } from '../gates/gate.js';
import { NotMeasured } from '../not-measured.js';
import type { Repo } from '../repo/repo.js';
import { lineOf, nameOf, nodesOf, parse } from '../repo/syntax.js';
import { prose } from './markdown.js';

/** The constants whose keys each get an entry in the reference, with the file of each. */
const SOURCES = {
  SettingsSchema: 'packages/runtime/src/settings.ts',
  TRAITS: 'packages/spec/src/schemas/field-types.ts',
  DEFINITION_SCHEMAS: 'packages/spec/src/type-table.ts',
  NODE_CONFIGS: 'packages/spec/src/schemas/flow-nodes.ts',
};

type Constant = keyof typeof SOURCES;

export interface DescribedKey {
  /** Its doc comment, as Markdown. */
  text: string;
  node: ts.PropertyAssignment;
}

/** The keys of a constant's outermost object literal, in their order. */
export function describedKeys(repo: Repo, constant: Constant): Map<string, DescribedKey> {
  const path = SOURCES[constant];
  const declaration = nodesOf(parse(path, repo.read(path) ?? ''))
    .filter(ts.isVariableDeclaration)
    .find((node) => nameOf(node) === constant);
  const literal = declaration && nodesOf(declaration).find(ts.isObjectLiteralExpression);
  if (!literal) throw new NotMeasured(`${path} does not declare ${constant}.`);
  return new Map(
    literal.properties.filter(ts.isPropertyAssignment).map((node) => {
      const comment = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment;
      const text = prose(ts.getTextOfJSDocComment(comment) ?? '');
      return [node.name.getText(), { text, node }];
    }),
  );
}

/** The settings, field types, metadata types and flow nodes of which the reference would say nothing. */
export function undescribedKeys(repo: Repo): Finding[] {
  return (Object.keys(SOURCES) as Constant[]).flatMap((constant) =>
    [...describedKeys(repo, constant)]
      .filter(([, { text }]) => text === '')
      .map(([name, { node }]) => ({
        where: `${SOURCES[constant]}:${lineOf(node)}`,
        why: `${name} has no doc comment, which the reference is made from.`,
        mend: 'Say above it, for users, what it is for.',
      })),
  );
}
