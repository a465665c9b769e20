import '@fontsource-variable/inter/wght.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { I18nProvider } from 'react-aria-components';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { mount } from './mount.js';
import { ROUTES } from './routes.js';
import { createQueryClient } from './server/create-query-client.js';
import './styles/layout.css';
import './styles/overlays.css';
import './styles/tables.css';
import { Toasts } from './ui/toasts.js';
import { LANGUAGE, LOCALE } from './words/language.js';

mount(
  <I18nProvider locale={LOCALE.startsWith(LANGUAGE) ? LOCALE : LANGUAGE}>
    <QueryClientProvider client={createQueryClient()}>
      <Toasts>
        <RouterProvider router={createBrowserRouter(ROUTES)} />
      </Toasts>
    </QueryClientProvider>
  </I18nProvider>,
);
