import type { OptionWording, RuleWording } from '@objectsmith/core';
import { isJsonObject, toJson, type JsonObject } from '@objectsmith/spec';
import { isText, valueAt } from './bundles.js';
import { fieldSlots, Part, type Slot } from './slots/slot.js';
import { slotsOf } from './slots/slots-of.js';

/** An app's texts for the readers of one language. What has no translation comes back as it is. */
export class Wording {
  static readonly NONE = new Wording({});

  constructor(readonly data: JsonObject) {}

  /** For a caller of the engine. */
  readonly wordRule: RuleWording = (object, rule) =>
    this.text('objects', object, '_validations', rule, 'message');

  /** For a caller of the engine. */
  readonly wordOption: OptionWording = (object, field, value) =>
    this.text('objects', object, 'fields', field, 'options', value);

  /** One text, as in `text('objects', 'task', 'label')`. */
  text(...key: string[]): string | undefined {
    const found = valueAt(this.data, key);
    return isText(found) ? found : undefined;
  }

  /** The translation for a slot. */
  textFor({ keys }: Slot): string | undefined {
    return keys.map((key) => this.text(...key)).find(Boolean);
  }

  /** An item with its texts translated. It is for showing, and never for saving. */
  item<Item extends object>(type: string, item: Item): Item {
    return this === Wording.NONE ? item : this.#filled(item, slotsOf(type, item as JsonObject));
  }

  /** A field of an object, with its label, its help and its options translated. */
  field<Field extends { name: string }>(object: string, field: Field): Field {
    if (this === Wording.NONE) return field;
    const keys = [['objects', object, 'fields', field.name]];
    return this.#filled(field, fieldSlots(new Part(field, keys)));
  }

  #filled<Item extends object>(item: Item, slots: readonly Slot[]): Item {
    let copy: JsonObject | undefined;
    for (const slot of slots) {
      const text = this.textFor(slot);
      if (text === undefined) continue;
      const body = (copy ??= toJson(item));
      const written = slot.paths.filter((path) => valueAt(body, path) !== undefined);
      for (const path of written.length > 0 ? written : slot.paths.slice(0, 1)) {
        const holder = valueAt(body, path.slice(0, -1));
        if (isJsonObject(holder)) holder[String(path.at(-1))] = text;
      }
    }
    return (copy as Item | undefined) ?? item;
  }
}
