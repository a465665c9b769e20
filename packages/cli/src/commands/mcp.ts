import { ApiError } from '@objectsmith/client';
import type { Command } from 'commander';
import { CliError } from '../cli-error.js';
import { connect, reaching, type RemoteOptions } from '../remote/connect.js';
import { McpRelay } from '../remote/mcp-relay.js';

export function addMcp(program: Command): void {
  reaching(program.command('mcp'))
    .description("serve a running app's MCP tools over standard input and output")
    .action(async (options: RemoteOptions) => {
      await checkToken(options);
      const relay = new McpRelay(options);
      // The process ends once its input has, and the last answer is written.
      for await (const line of linesOf(process.stdin.setEncoding('utf8'))) {
        if (line.trim() === '') continue;
        void relay.send(line).then((answers) => answers.forEach((answer) => console.log(answer)));
      }
    });
}

/** A client shows why its server did not start, and little of what goes wrong later. */
async function checkToken(options: RemoteOptions): Promise<void> {
  try {
    await connect(options).api.getMyPermissions();
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'UNAUTHENTICATED') throw error;
    throw new CliError(
      `${options.url} does not know this key, or it has expired. Make a new one in Studio, and give it with --token or OS_TOKEN.`,
      { cause: error },
    );
  }
}

/** Not `readline`: newer versions of Node also end a line at U+2028, which JSON leaves unescaped. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let open = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = open + (lines[0] ?? '');
    open = lines.pop() ?? '';
    yield* lines;
  }
  yield open;
}
