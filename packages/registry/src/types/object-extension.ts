import { issueAt, type ObjectExtensionDefinition } from '@objectsmith/spec';
import { checkFields } from '../check/check-fields.js';
import { deadEnds } from '../check/dead-ends.js';
import { longNumbersOfFields } from '../check/long-numbers.js';
import { definitionOf } from '../item-row.js';
import { extensionReferences } from '../references/object-references.js';
import { uniqueReach } from './object.js';
import { onlyProblems, type TypeRules } from './type-rules.js';

export const extensionRules: TypeRules<ObjectExtensionDefinition> = {
  references: extensionReferences,
  check({ extend, fields }, { row, registry }) {
    const extended = registry.object(extend);
    if (extended) {
      const problems = [...checkFields(row, { fields }, extended, registry)];
      const ends = deadEnds(row, { fields }, extended, registry);
      return { problems, warnings: [...ends, ...longNumbersOfFields(row, { fields })] };
    }
    const fault = issueAt(
      row,
      ['extend'],
      'invalid_extension',
      'A system object cannot be extended.',
    );
    return onlyProblems(extend.startsWith('sys_') ? [fault] : []);
  },
  isIdle: () => false,
  reach(row, registry) {
    const extension = definitionOf(row, 'object_extension');
    return extension && registry.object(extension.extend)?.tenanted === false
      ? 'extends an object outside tenancy'
      : uniqueReach(extension);
  },
  ownRecords: null,
};
