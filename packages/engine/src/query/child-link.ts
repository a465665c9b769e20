import { ObjectsmithError } from '@objectsmith/core';
import { didYouMean } from '@objectsmith/spec';
import type { ObjectModel } from '../model/object-model.js';
import type { Hop, Schema } from '../model/schema.js';

/** The lookup that `$some` or `$none` asks along. It goes by its object's name, or where that has several by `object.lookup`. */
export function childLink(name: string, parent: ObjectModel, schema: Schema): Hop {
  const links = schema.referrersOf(parent.name).filter(({ field }) => !field.list);
  const fullName = ({ model, field }: Hop): string => `${model.name}.${field.name}`;
  const named = links.filter((link) => link.model.name === name || fullName(link) === name);
  const [link, another] = named;
  if (link && !another) return link;
  const reason = link
    ? `"${name}" has several lookups to "${parent.name}". Name one: "${named.map(fullName).join('" or "')}".`
    : `"$some" and "$none" take an object with a lookup to "${parent.name}", and "${name}" is none.${didYouMean(
        name,
        links.map(({ model }) => model.name),
      )}`;
  throw new ObjectsmithError('INVALID_FILTER', reason);
}
