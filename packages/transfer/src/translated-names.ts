import type { FieldDescription } from '@objectsmith/engine';
import type { Wording } from '@objectsmith/translations';

type Field = Pick<FieldDescription, 'name' | 'options'>;

/**
 * What an object's fields and options are called in other languages. A file does not say which
 * language it is in, so all of them count, whoever sends it.
 */
export class TranslatedNames {
  constructor(
    private readonly object: string,
    private readonly byLocale: ReadonlyMap<string, Wording>,
  ) {}

  /** A field's translated labels. */
  labelsOf({ name }: Field): { locale: string; label: string }[] {
    return [...this.byLocale].flatMap(([locale, wording]) => {
      const label = wording.text('objects', this.object, 'fields', name, 'label');
      return label === undefined ? [] : { locale, label };
    });
  }

  /** A field that has each option once more for each of its translated labels. */
  withOptions<Given extends Field>(field: Given): Given {
    const { name, options = [] } = field;
    const more = [...this.byLocale.values()].flatMap((wording) =>
      options.flatMap(({ value }) => {
        const label = wording.wordOption(this.object, name, value);
        return label === undefined ? [] : { value, label };
      }),
    );
    return more.length > 0 ? { ...field, options: [...options, ...more] } : field;
  }
}
