import { ObjectsmithError } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { MAKERS } from '@objectsmith/metadata-protocol';
import type { Registry } from '@objectsmith/registry';
import type { SoundTemplate } from '@objectsmith/spec';
import { inLocale, translationsOf } from './translations.js';

/** The template for an organization's mail. One that another tenant made does not exist for it. */
export async function findTemplate(
  store: Store,
  registry: Registry,
  wanted: { name: string; locale: string | undefined; organizationId: string },
): Promise<SoundTemplate> {
  const translations = translationsOf(registry, wanted.name);
  const makers = await store
    .table(MAKERS)
    .find({ type: 'email_template', name: translations.map(({ row }) => row.name) });
  const foreign = makers.filter(({ organizationId }) => organizationId !== wanted.organizationId);
  const usable = translations.filter(({ row }) => !foreign.some(({ name }) => name === row.name));
  const template = inLocale(usable, wanted.locale);
  if (template) return template;
  throw new ObjectsmithError(
    'RESOURCE_NOT_FOUND',
    `This organization has no active email template "${wanted.name}".`,
  );
}
