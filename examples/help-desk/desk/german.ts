import { defineTranslation } from '@objectsmith/spec';

/** Translated by a language model. No native speaker has read it. */
export const german = defineTranslation({
  de: {
    objects: {
      desk_ticket: {
        label: 'Ticket',
        pluralLabel: 'Tickets',
        fields: {
          number: { label: 'Nummer' },
          subject: { label: 'Betreff' },
          description: { label: 'Beschreibung' },
          screenshots: { label: 'Bildschirmfotos' },
          status: {
            label: 'Status',
            options: { new: 'Neu', open: 'Offen', waiting: 'Wartet auf Kunden', solved: 'Gelöst' },
          },
          priority: {
            label: 'Priorität',
            options: { low: 'Niedrig', normal: 'Normal', urgent: 'Dringend' },
          },
          account: { label: 'Firma' },
          contact: { label: 'Kontakt' },
          reply_to: { label: 'Antwort an' },
          assignee: { label: 'Zuständig' },
          due: { label: 'Fällig am' },
          overdue: { label: 'Überfällig' },
          resolution: { label: 'Lösung' },
          refund: { label: 'Erstattung' },
          minutes_spent: { label: 'Aufwand in Minuten' },
        },
        _views: {
          list: { label: 'Alle Tickets' },
          board: { label: 'Tafel' },
          overdue: { label: 'Überfällig' },
          support: {
            label: 'Hilfe anfordern',
            submitBehavior: {
              title: 'Vielen Dank',
              message: 'Wir antworten innerhalb von drei Tagen.',
            },
          },
        },
        _actions: {
          desk_take: { label: 'Übernehmen', successMessage: 'Ihnen zugewiesen' },
          desk_solve: {
            label: 'Lösen',
            successMessage: 'Gelöst',
            params: { minutes: { label: 'Benötigte Zeit in Minuten' } },
          },
          desk_reply: { label: 'Per E-Mail antworten' },
        },
        _sections: { request: { label: 'Anfrage' }, handling: { label: 'Bearbeitung' } },
        _validations: {
          refund_needs_account: { message: 'Für eine Erstattung muss eine Firma angegeben sein.' },
        },
      },
      desk_note: {
        label: 'Arbeitsnotiz',
        pluralLabel: 'Arbeitsnotizen',
        fields: {
          ticket: { label: 'Ticket' },
          body: { label: 'Notiz' },
          minutes: { label: 'Minuten' },
        },
      },
      crm_account: { fields: { open_tickets: { label: 'Offene Tickets' } } },
    },
    datasets: {
      desk_tickets: {
        label: 'Tickets',
        dimensions: {
          status: { label: 'Status' },
          priority: { label: 'Priorität' },
          account: { label: 'Firma' },
          industry: { label: 'Branche' },
          created: { label: 'Erstellt' },
          due: { label: 'Fällig' },
        },
        measures: {
          tickets: { label: 'Tickets' },
          unsolved: { label: 'Ungelöst' },
          solved: { label: 'Gelöst' },
          solved_share: { label: 'Anteil gelöst' },
          minutes: { label: 'Aufwand in Minuten' },
        },
      },
    },
    reports: { desk_workload: { label: 'Arbeit nach Firma' } },
    dashboards: {
      desk_overview: {
        label: 'Übersicht',
        widgets: {
          unsolved: { title: 'Ungelöst' },
          overdue: { title: 'Überfällig' },
          received: { title: 'Eingegangen' },
          solved_share: { title: 'Anteil gelöst' },
          by_status: { title: 'Nach Status' },
          by_due: { title: 'Fällig nach Woche' },
          by_day: { title: 'Eingang nach Tag' },
          by_account: { title: 'Nach Firma und Priorität' },
        },
      },
    },
    apps: {
      desk: {
        label: 'Helpdesk',
        navigation: {
          tickets: { label: 'Tickets' },
          customers: { label: 'Kunden' },
          accounts: { label: 'Firmen' },
          contacts: { label: 'Kontakte' },
        },
      },
    },
  },
});
