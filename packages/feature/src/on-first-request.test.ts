import { FORM_ROUTES } from '@objectsmith/spec';
import { expect, it, vi } from 'vitest';
import { onFirstRequest } from './on-first-request.js';

it('loads nothing before a request, and once for requests that come together', async () => {
  const load = vi.fn(async () => ({
    getForm: ({ params }) => `got ${params.slug}`,
    submitForm: () => Promise.reject(new Error('Refused.')),
  }));
  const handlers = onFirstRequest(FORM_ROUTES, load);
  expect(Object.keys(handlers)).toEqual(Object.keys(FORM_ROUTES));
  expect(load).not.toHaveBeenCalled();

  const answers = await Promise.allSettled([
    handlers.submitForm({}),
    handlers.getForm({ params: { slug: 'a' } }),
  ]);
  expect(answers).toMatchObject([{ reason: { message: 'Refused.' } }, { value: 'got a' }]);
  expect(load).toHaveBeenCalledOnce();
});
