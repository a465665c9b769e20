import ts from 'typescript';

/** A text that a file looks up in Studio's catalog. */
export interface Text {
  english: string;
  isPlural: boolean;
}

/** The attributes and properties whose value a person reads or hears. */
const READ =
  /^(?:aria-(?:label|description|valuetext)|alt|placeholder|title|subtitle|label|\w+Label|hint|description|none|phrase)$/;

/** What is the same in every language. */
const NAMES = /\b(?:Objectsmith|Studio|JSON|ID|UTC|CSV)\b/g;

/** A capital, and then several words. */
const SENTENCE = /^\p{Lu}\p{Ll}* (?:_ )?\p{Ll}+/u;

/** The texts that a file of Studio's looks up, and the places where it goes around the catalog or the locale. */
export function readTexts(name: string, source: string): { texts: Text[]; faults: string[] } {
  const file = ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true);
  const texts: Text[] = [];
  const faults: string[] = [];
  function report(node: ts.Node, advice: string): void {
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    faults.push(`${name}:${line + 1} ${advice}: ${node.getText().trim().slice(0, 60)}`);
  }

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
    if (ts.isCallExpression(node) && /^(?:t|plural|rich)$/.test(node.expression.getText())) {
      const isPlural = node.expression.getText() === 'plural';
      const key = node.arguments[isPlural ? 2 : 0];
      if (key && ts.isStringLiteralLike(key)) texts.push({ english: key.text, isPlural });
      else report(node, 'Give the text as one literal');
      node.arguments
        .filter((each, at) => at > (isPlural ? 2 : 0) || !ts.isStringLiteralLike(each))
        .forEach(visit);
      return;
    }
    if (isBare(node)) report(node, 'Put this through t()');
    if (ignoresLocale(node)) report(node, 'Give this LOCALE');
    if (ts.isJsxAttribute(node) && node.getText() === 'type="number"') {
      report(node, 'Use NumberInput');
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return { texts, faults };
}

function isBare(node: ts.Node): boolean {
  const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text.replace(NAMES, ''));
  if (ts.isJsxText(node)) return hasWords(node.text);
  const text = ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
        .map((part) => part.text)
        .join('_')
    : ts.isStringLiteralLike(node) && node.text;
  if (!text || isForDevelopers(node)) return false;
  return SENTENCE.test(text) || (hasWords(text) && isShown(node));
}

/** A comment above its statement says so: `// English: <why>`. */
function isForDevelopers(node: ts.Node): boolean {
  const isMarked = (each: ts.Node): boolean =>
    ts.isStatement(each) && each.getFullText().trimStart().startsWith('// English:');
  return ts.findAncestor(node, isMarked) !== undefined;
}

/** Whether a value ends up as an element's content, or as a text attribute or property. */
function isShown(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent)) {
    return parent.initializer === node && READ.test(parent.name.getText().replaceAll("'", ''));
  }
  if (ts.isJsxExpression(parent)) return !ts.isJsxAttribute(parent.parent) || isShown(parent);
  const isPassedOn =
    ts.isParenthesizedExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && /^(?:&&|\|\||\?\?|\+)$/.test(parent.operatorToken.getText()));
  return isPassedOn && isShown(parent);
}

function ignoresLocale(node: ts.Node): boolean {
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return false;
  const isFormat = /\.toLocale(?:Date|Time)?String$|^Intl\.(?:\w+Format|Collator)$/.test(
    node.expression.getText(),
  );
  return isFormat && (node.arguments?.[0]?.getText() ?? 'undefined') === 'undefined';
}
