import type { FORM_ROUTES } from '@objectsmith/spec';
import type { Handlers, Parts } from '../handler.js';

export function formHandlers({ automation: { forms } }: Parts): Handlers<keyof typeof FORM_ROUTES> {
  return {
    getForm: ({ params: { slug }, query: { org }, visitor: { address } }) =>
      forms.get({ slug, org, address }),
    submitForm: ({ params: { slug }, query: { org }, visitor: { address }, body }) =>
      forms.submit({ slug, org, address }, body),
  };
}
