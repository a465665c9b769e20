import { isJsonObject } from '@objectsmith/spec';
import { refusal } from './refusal.js';

/** The one protocol in which a server has to take batches. Its clients name no version in a header. */
const WITH_BATCHES = '2025-03-26';

const MESSAGES = 20;

/** Answers the messages of a batch in their order, each as if it had come alone. */
export async function answerBatch(
  { headers }: Request,
  messages: readonly unknown[],
  answer: (message: unknown, at: number) => Promise<Response>,
): Promise<Response> {
  if ((headers.get('mcp-protocol-version') ?? WITH_BATCHES) !== WITH_BATCHES) {
    return refusal(400, 'This protocol has no batches. Send each message in a request of its own.');
  }
  if (messages.length === 0 || messages.length > MESSAGES || !messages.every(isJsonObject)) {
    return refusal(400, `A batch is a list of 1 to ${MESSAGES} messages.`);
  }
  const answers: unknown[] = [];
  for (const [at, message] of messages.entries()) {
    const response = await answer(message, at);
    // A fault of the headers, which shows with the first message.
    if (response.status > 400) return response;
    if (response.status !== 202) answers.push(await response.json());
  }
  return answers.length > 0 ? Response.json(answers) : new Response(null, { status: 202 });
}
