import { quoted } from '@objectsmith/cells';
import { fieldOf, type Registry } from '@objectsmith/registry';
import { didYouMean, own, type JsonPath, type MappingDefinition } from '@objectsmith/spec';
import { TRANSFORMS } from './transforms.js';

/** What keeps a mapping from being run as it is written. */
export function obstaclesIn(
  { targetObject, fieldMapping }: MappingDefinition,
  registry: Registry,
): { path: JsonPath; reason: string }[] {
  const object = registry.object(targetObject);
  const filled = new Set<string>();
  return fieldMapping.flatMap((entry, at) => {
    const { transform: name = 'none', source = [], target } = entry;
    const [sources, targets] = [[source].flat(), [target].flat()];
    const [first = ''] = targets;
    const obstacle = (key: string, reason: string): { path: JsonPath; reason: string } => ({
      path: ['fieldMapping', at, key],
      reason,
    });
    const twice = targets.find((each) => filled.has(each) || !filled.add(each));
    if (twice !== undefined) return obstacle('target', `It fills "${twice}" twice.`);
    const transform = own(TRANSFORMS, name);
    const subject = `The transform ${quoted(name)} of "${first}"`;
    if (!transform) {
      const known = Object.keys(TRANSFORMS);
      const hint = didYouMean(name, known) || ` Use one of ${known.join(', ')}.`;
      return obstacle('transform', `${subject} does not run here.${hint}`);
    }
    if (transform.sources !== 'none' && sources.filter(Boolean).length === 0) {
      return obstacle('source', `${subject} needs a "source".`);
    }
    if (transform.sources === 'one' && sources.length > 1) {
      return obstacle('source', `${subject} takes one "source". Use "join" for several.`);
    }
    if (transform.targets === 'one' && targets.length > 1) {
      return obstacle('target', `${subject} takes one "target". Use "split" for several.`);
    }
    const lack = transform.lacks(entry.params ?? {}, object && fieldOf(object, first), registry);
    return lack === undefined ? [] : obstacle('params', `${subject} ${lack}.`);
  });
}
