/** The user's own directories for a program's data and cache. */

/**
 * Resolves to undefined for a user with no home directory, such as systemd's DynamicUser. env-paths throws at import in
 * that case, so it is loaded only here.
 */
export const findAppDirectories = (): Promise<{ data: string; cache: string } | undefined> =>
  import('env-paths').then(
    ({ default: envPaths }) => envPaths('sawbones', { suffix: '' }),
    () => undefined,
  );
