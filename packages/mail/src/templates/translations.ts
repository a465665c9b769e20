import { groupBy, remember } from '@objectsmith/core';
import type { ItemRow, Registry } from '@objectsmith/registry';
import { SoundTemplateSchema, type SoundTemplate } from '@objectsmith/spec';

const DEFAULT_LOCALE = 'en-US';

/** A template that can be sent, with the row that it was read from. */
export interface Translation extends SoundTemplate {
  row: ItemRow;
}

const known = new WeakMap<Registry, Map<string, ItemRow[]>>();

const slugOf = (locale: string): string => locale.toLowerCase().replaceAll('-', '_');

/** The name of the template that one translates: `welcome` for `welcome.pt_br` in `pt-BR`. Any other is its own original. */
export function originalOf({ name, locale }: { name: string; locale?: unknown }): string {
  const suffix = `.${slugOf(typeof locale === 'string' ? locale : DEFAULT_LOCALE)}`;
  return name.endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

/** A template and its translations, as far as they can be sent. `read` chooses among the layers of each. */
export function translationsOf(
  registry: Registry,
  name: string,
  read = (row: ItemRow): ItemRow | undefined => row,
): Translation[] {
  const byOriginal = remember(known, registry, () =>
    groupBy(registry.list('email_template'), (row) => originalOf({ ...row.body, name: row.name })),
  );
  const named = registry.served({ type: 'email_template', name });
  return [...new Set([named, ...(byOriginal.get(name) ?? [])])].flatMap((served) => {
    const row = served && read(served);
    const template = SoundTemplateSchema.safeParse(row?.body).data;
    if (!row || !template || template.active === false) return [];
    return registry.isEnabled(row.packageId) ? [{ ...template, row }] : [];
  });
}

/** The one in a locale, or in its language. Failing that it is the English one, or the first. */
export function inLocale(
  translations: readonly Translation[],
  locale: string | undefined,
): Translation | undefined {
  const languageOf = (slug: string): string => slug.split('_', 1).join();
  const slugs = translations.map((each) => slugOf(each.locale ?? DEFAULT_LOCALE));
  const places = [locale ?? DEFAULT_LOCALE, DEFAULT_LOCALE]
    .map(slugOf)
    .flatMap((wanted) => [
      slugs.indexOf(wanted),
      slugs.map(languageOf).indexOf(languageOf(wanted)),
    ]);
  return translations[places.find((at) => at >= 0) ?? 0];
}
