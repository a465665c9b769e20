import type { Expression, Value } from '@objectsmith/core';
import { own } from '@objectsmith/spec';
import { expressionOf, knownField } from '../model/object-model.js';
import { rollupsReadBy } from '../model/ruled-rollups.js';
import type { RecordDraft } from './record-draft.js';

/** For each comparison, a number that grows the more surely it holds. */
const MARGINS: Record<string, (left: number, right: number) => number> = {
  '<': (left, right) => right - left,
  '<=': (left, right) => right - left,
  '>': (left, right) => left - right,
  '>=': (left, right) => left - right,
  '!=': (left, right) => Math.abs(left - right),
  '==': (left, right) => -Math.abs(left - right),
};

/**
 * Whether new figures take a record further from turning a condition around: whether some comparison
 * that decides it has a wider margin than before. Where that cannot be measured, any new figure does.
 */
export function worsens(condition: Expression, before: RecordDraft, after: RecordDraft): boolean {
  const { model } = after;
  const holds = (node: Expression): boolean => after.evaluate(node, null) === true;

  function deepens(node: Expression): boolean {
    if (!rollupsReadBy(node, model).some(({ name }) => after.changed(name))) return false;
    if (node.kind === 'and' || node.kind === 'or') {
      const outcome = holds(node);
      return node.args.filter((part) => holds(part) === outcome).some(deepens);
    }
    if (node.kind === 'if') {
      const [test, yes, no] = node.args;
      return deepens(test) || deepens(holds(test) ? yes : no);
    }
    if (node.kind === 'field') {
      const formula = expressionOf(knownField(model, node.name), 'expression');
      return !formula || deepens(formula);
    }
    if (node.kind !== 'call') return true;
    const margin = own(MARGINS, node.name);
    if (!margin) return node.name !== '!_' || node.args.some(deepens);

    const [was = NaN, is = NaN] = [before, after].map((draft) => {
      const [left = NaN, right = NaN] = node.args.map((side) =>
        measure(draft.evaluate(side, null)),
      );
      return margin(left, right);
    });
    // Sides that are no numbers, as in `is_over == true`, are judged by what decides them.
    if (Number.isNaN(was + is)) return node.args.some(deepens);
    return holds(node) ? is > was : is < was;
  }

  return deepens(condition);
}

function measure(value: Value): number {
  return typeof value === 'number' || value instanceof Date ? Number(value) : NaN;
}
