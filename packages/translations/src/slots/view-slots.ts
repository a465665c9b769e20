import { fieldSlots, nameFrom, Part, type SlotsOf } from './slot.js';

export const viewSlots: SlotsOf = (item) => {
  const whole = new Part(item, []);
  const object = whole.text('object');
  if (object === undefined) return [];
  const start = ['objects', object];
  const keys = namesOf(item.name, object, whole).map((name) => [...start, '_views', name]);
  const view = whole.under(keys);
  const sections = whole
    .under([start])
    .members('config.sections', '_sections', (each) => [
      each.text('name'),
      nameFrom(each.text('label')),
    ]);
  return [
    ...['label', 'description'].map((key) => view.slot(key, [key, `config.${key}`])),
    ...whole.under(keys, 'config').slots('submitBehavior.title', 'submitBehavior.message'),
    ...sections.flatMap((section) => [
      ...section.slots('label', 'description'),
      ...section
        .under(keys)
        .members('fields', 'fields', (entry) => [entry.text('field')])
        .flatMap(fieldSlots),
    ]),
  ];
};

/** A view goes by its name without the object's, or by what it was called in a container. */
function namesOf(name: string, object: string, view: Part): string[] {
  const short = name.startsWith(`${object}.`) ? name.slice(object.length + 1) : name;
  const camel = short.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  const main = short === 'list' ? ['default'] : [];
  return [...new Set([short, view.text('config', 'name') ?? short, camel, name, ...main])];
}
