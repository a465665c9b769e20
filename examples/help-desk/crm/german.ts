import { defineTranslation } from '@objectsmith/spec';

/** Translated by a language model. No native speaker has read it. */
export const german = defineTranslation({
  de: {
    objects: {
      crm_account: {
        label: 'Firma',
        pluralLabel: 'Firmen',
        fields: {
          name: { label: 'Name' },
          industry: {
            label: 'Branche',
            options: { logistics: 'Logistik', retail: 'Einzelhandel', software: 'Software' },
          },
          website: { label: 'Website' },
          annual_revenue: { label: 'Jahresumsatz' },
          contact_count: { label: 'Kontakte' },
        },
        _views: { list: { label: 'Firmen' } },
        _sections: { account: { label: 'Firma' } },
      },
      crm_contact: {
        label: 'Kontakt',
        pluralLabel: 'Kontakte',
        fields: {
          first_name: { label: 'Vorname' },
          last_name: { label: 'Nachname' },
          full_name: { label: 'Name' },
          email: { label: 'E-Mail' },
          phone: { label: 'Telefon' },
          account: { label: 'Firma' },
        },
        _views: { list: { label: 'Kontakte' } },
        _sections: { contact: { label: 'Kontakt' } },
      },
    },
  },
});
