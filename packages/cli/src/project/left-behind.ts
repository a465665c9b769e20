import type { AppConfig, Issue } from '@objectsmith/spec';

/** Warns of what a config holds beside its packages, and so reaches no server with them. */
export function leftBehind({ hooks, metadataTypes }: AppConfig): Issue[] {
  const warning = (type: string, name: string, message: string): Issue => ({
    type,
    name,
    path: '',
    code: 'stays_in_config',
    message,
  });
  return [
    ...(Array.isArray(hooks) ? hooks : []).map(({ name = '', object }) =>
      warning(
        'hook',
        name,
        `This hook of the config does not travel with the packages, so it will not run for "${object}" on a server that gets them. Serve the config there, or make it a hook of a package.`,
      ),
    ),
    ...(Array.isArray(metadataTypes) ? metadataTypes : []).map(({ type }) =>
      warning(
        'metadata type',
        type,
        'This type of the config does not travel with the packages. A server that gets them needs it in its own config.',
      ),
    ),
  ];
}
