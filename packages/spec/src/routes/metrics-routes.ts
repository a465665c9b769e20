import { z } from 'zod';
import type { Route } from './route.js';

export const METRICS_ROUTES = {
  metrics: {
    method: 'GET',
    path: '/metrics',
    summary: "Gives this node's figures as Prometheus reads them. OS_METRICS_TOKEN opens it too.",
    access: 'operator',
    scope: 'never',
    mayBeOpen: true,
    alsoAtRoot: true,
    response: z.string(),
    givesBytes: true,
  },
} as const satisfies Record<string, Route>;
