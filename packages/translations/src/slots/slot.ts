import { isJsonObject, type Json, type JsonObject, type JsonPath } from '@objectsmith/spec';
import { isText, valueAt } from '../bundles.js';

/** One text of an item. */
export interface Slot {
  /** Where its translation may stand among the texts of a language. The first is the usual place. */
  keys: string[][];
  /** Where it may stand in the item. The first is for an item that lacks it. */
  paths: JsonPath[];
}

/** A part of an item, beside the places of that part's translations. */
export class Part {
  constructor(
    readonly value: Json | undefined,
    private readonly keys: string[][],
    private readonly path: JsonPath = [],
  ) {}

  /** One of its members, if that is a text. */
  text(...path: string[]): string | undefined {
    const found = valueAt(this.value, path);
    return isText(found) ? found : undefined;
  }

  /** The text that is translated under `key`, and stands at some dotted paths. By default that is the key too. */
  slot(key: string, paths: readonly string[] = [key]): Slot {
    return {
      keys: this.keys.map((start) => [...start, ...(key === '' ? [] : key.split('.'))]),
      paths: paths.map((path) => [...this.path, ...path.split('.')]),
    };
  }

  slots(...keys: string[]): Slot[] {
    return keys.map((key) => this.slot(key));
  }

  /**
   * The objects in the list or the map at a dotted path. Each is translated under `group` and one of
   * its names. In a map, its key is its name.
   */
  members(
    path: string,
    group: string,
    namesOf: (member: Part) => (string | undefined)[] = (member) => [member.text('name')],
  ): Part[] {
    const steps = path.split('.');
    const holder = valueAt(this.value, steps);
    if (typeof holder !== 'object' || holder === null) return [];
    return Object.entries(holder).flatMap(([key, member]) => {
      if (!isJsonObject(member)) return [];
      const names = Array.isArray(holder) ? namesOf(new Part(member, [])) : [key];
      const keys = this.keys.flatMap((start) =>
        names.flatMap((name) => (name === undefined ? [] : [[...start, group, name]])),
      );
      return new Part(member, keys, [...this.path, ...steps, key]);
    });
  }

  /** The same part, or one of its members, with its translations in other places. */
  under(keys: string[][], ...path: string[]): Part {
    return new Part(valueAt(this.value, path), keys, [...this.path, ...path]);
  }
}

/** The slots of an item of one type. */
export type SlotsOf = (item: JsonObject & { name: string }) => Slot[];

/** The name of something that has only a label: "Open tickets" is `open_tickets`. */
export function nameFrom(label: string | undefined): string | undefined {
  return label
    ?.toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .join('_');
}

/** The texts of a field, or of whatever asks for a value as a field does. */
export function fieldSlots(field: Part): Slot[] {
  const help = ['inlineHelpText', 'helpText', 'description'];
  const [usual, other] = [field.slot('help', help), field.slot('helpText', help)];
  return [
    ...field.slots('label', 'placeholder'),
    { ...usual, keys: [...usual.keys, ...other.keys] },
    ...field
      .members('options', 'options', (option) => [option.text('value')])
      .map((option) => option.slot('', ['label'])),
  ];
}
