/** A text in each of a language's plural forms. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Translations, by their English text. */
export type Catalog = Record<string, string | Forms>;
