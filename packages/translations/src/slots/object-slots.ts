import { fieldSlots, Part, type Slot, type SlotsOf } from './slot.js';

export const objectSlots: SlotsOf = (item) => {
  const object = new Part(item, [['objects', item.name]]);
  return [
    ...object.slots('label', 'pluralLabel', 'description'),
    ...object.members('fields', 'fields').flatMap(fieldSlots),
    ...object.members('validations', '_validations').flatMap((rule) => ruleSlots(item.name, rule)),
  ];
};

/** A branch of a conditional rule goes by its own name. */
function ruleSlots(object: string, rule: Part): Slot[] {
  if (rule.value === undefined) return [];
  const name = rule.text('name');
  const keys = name === undefined ? [] : [['objects', object, '_validations', name]];
  return [
    rule.under(keys).slot('message'),
    ...['then', 'otherwise'].flatMap((key) => ruleSlots(object, rule.under([], key))),
  ];
}
