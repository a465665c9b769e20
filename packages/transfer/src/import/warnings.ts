const MOST = 50;

/** What an import assumed or passed over: the first message on each topic, and only so many. */
export class Warnings {
  readonly #byTopic = new Map<string, string>();

  readonly warn = (message: string, topic = message): void => {
    if (this.#byTopic.size < MOST && !this.#byTopic.has(topic)) this.#byTopic.set(topic, message);
  };

  get messages(): string[] {
    return [...this.#byTopic.values()];
  }
}
