import '@fontsource-variable/inter/wght.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { mount } from './mount.js';
import { ROUTES } from './routes.js';
import { createQueryClient } from './server/create-query-client.js';
import './styles/layout.css';
import './styles/overlays.css';
import './styles/tables.css';
import { Toasts } from './ui/toasts.js';

mount(
  <QueryClientProvider client={createQueryClient()}>
    <Toasts>
      <RouterProvider router={createBrowserRouter(ROUTES)} />
    </Toasts>
  </QueryClientProvider>,
);
