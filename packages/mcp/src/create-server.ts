import { McpServer, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { didYouMean } from '@objectsmith/spec';
import { callTool } from './call-tool.js';
import type { Exchange } from './exchange.js';
import { instructionsFor } from './instructions.js';
import { listTools } from './list-tools.js';
import { TOOLS } from './tools/tools.js';

/** An MCP server for one caller. */
export function createServer(exchange: Exchange, version: string): McpServer {
  const { parts, caller } = exchange;
  const product = new McpServer(
    { name: 'objectsmith', title: 'Objectsmith', version },
    { instructions: instructionsFor(parts.environment.accessOf(caller)) },
  );
  // Not `registerTool`: a tool that is not listed still has to say what the key lacks.
  const { server } = product;
  server.registerCapabilities({ tools: { listChanged: false } });
  server.setRequestHandler('tools/list', () => ({ tools: listTools(parts, caller) }));
  server.setRequestHandler('tools/call', async ({ params: { name, arguments: given = {} } }) => {
    const tool = TOOLS.find((each) => each.name === name);
    if (tool) {
      return server.projectCallToolResult(await callTool(exchange, tool, given), undefined);
    }
    const names = listTools(parts, caller).map((each) => each.name);
    const hint = didYouMean(name, names) || ` There are: ${names.join(', ')}.`;
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `There is no tool "${name.slice(0, 100)}".${hint}`,
    );
  });
  return product;
}
