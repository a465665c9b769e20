import type { FeatureWithRoutes } from '@objectsmith/feature';
import type { MCP_ROUTES } from '@objectsmith/spec';
import { admitClient } from './admit-client.js';
import { refusal } from './refusal.js';

/** Serves the app to agents as MCP tools. It keeps nothing, not even a session, so any node answers any message. */
export function mcp(version: string): FeatureWithRoutes<keyof typeof MCP_ROUTES> {
  const onlyPost = (): Response =>
    refusal(405, 'This server has no sessions and no stream. Send each message with POST.');
  return {
    admission: () => ({ knock: admitClient }),
    handlers: (parts) => ({
      async mcp(request) {
        const { answerMessage } = await import('./answer-message.js');
        return answerMessage(parts, request, version);
      },
      openMcpStream: onlyPost,
      endMcpSession: onlyPost,
    }),
  };
}
