import type { FlowDefinition, FlowNode, Json } from '@objectsmith/spec';
import { fieldWords, USER_WORDS, type Word } from '../expressions/completions.js';
import type { Model } from '../fields/model.js';
import { asText, isObject } from '../text/json.js';
import { t } from '../words/t.js';
import { allNodes } from './inner-regions.js';

/** The object whose records a node works on, or is started by. */
export function modelIn(node: FlowNode | undefined, models: readonly Model[]): Model | undefined {
  const { timeRelative, objectName } = node?.config ?? {};
  return models.find(
    ({ name }) => name === (isObject(timeRelative) ? timeRelative.object : objectName),
  );
}

/** The record that starts a flow, its variables, and the fields of those that hold records. */
export function wordsOf(flow: FlowDefinition, models: readonly Model[]): Word[] {
  const nodes = allNodes(flow);
  const trigger = modelIn(
    nodes.find(({ type }) => type === 'start'),
    models,
  );
  const all = [
    ...fieldWords(trigger, 'record.'),
    ...nodes.flatMap((node) => setBy(node, nodes, models)),
    ...(flow.variables ?? []).flatMap(({ name }) => holding(name)),
    ...fieldWords(trigger, 'previous.', (label) => t('{label}, before the write', { label })),
    ...USER_WORDS,
  ];
  return [...new Map(all.map((word) => [word.name, word])).values()];
}

function setBy(node: FlowNode, nodes: readonly FlowNode[], models: readonly Model[]): Word[] {
  const { outputVariable, multi, assignments, collection, ...config } = node.config ?? {};
  if (node.type === 'loop' || node.type === 'map') {
    const list = asText(collection).replace(/[{}]/g, '');
    const source = nodes.find((each) => each.config?.outputVariable === list);
    return [
      ...holding(config.iteratorVariable ?? 'item', modelIn(source, models)),
      ...holding(outputVariable),
    ];
  }
  if (node.type === 'try_catch') {
    const name = asText(config.errorVariable ?? 'error').replace(/^\$/, '');
    return [{ name: `${name}.message`, label: t('Why it failed') }];
  }
  if (node.type === 'screen') {
    const questions = [config.fields ?? []].flat().filter(isObject);
    return [config.idVariable, ...questions.map(({ name }) => name)].flatMap((name) =>
      holding(name),
    );
  }
  if (node.type === 'approval') {
    const keys = [config.decisionOutputs ?? []]
      .flat()
      .map((each) => (isObject(each) ? each.key : each));
    return keys.flatMap((key) => holding(`vars.${node.id}.${asText(key)}`));
  }
  if (isObject(assignments)) return Object.keys(assignments).flatMap((name) => holding(name));
  return holding(outputVariable, multi ? undefined : modelIn(node, models));
}

function holding(variable: Json | undefined, model?: Model): Word[] {
  const name = asText(variable);
  if (!name) return [];
  return [{ name, label: model?.label ?? t('A variable') }, ...fieldWords(model, `${name}.`)];
}
