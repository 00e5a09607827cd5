/** Trying a request again: after a rate limit, and through an outage. */
import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError } from 'discord.js';

/** Discord bans an address that meets too many rate limits. */
export const MOST_RATE_LIMITED_TRIES = 3;

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 60_000;

/** Waits out a rate limit, a few times at most. Left to itself, discord.js would try again for ever. */
export async function withRateLimitRetries<Result>(
  request: () => Promise<Result>,
  longestWaitMs = 3_600_000,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof RateLimitError) || tries === MOST_RATE_LIMITED_TRIES || error.retryAfter > longestWaitMs)
        throw error;
      await sleep(error.retryAfter, undefined, { ref: false });
    }
  }
}

/** A 5xx, a timeout or a network fault, as against a request that Discord has turned down. */
const isOutage = (error: unknown): boolean => !(error instanceof DiscordAPIError || error instanceof RateLimitError);

/** Also tries again after an outage, at ever longer intervals, until those would add up to `giveUpAfterMs`. */
export async function withBackoff<Result>(
  request: () => Promise<Result>,
  giveUpAfterMs: number,
  isWorthRetrying = isOutage,
): Promise<Result> {
  let waited = 0;
  for (let wait = FIRST_BACKOFF_MS; ; wait = Math.min(2 * wait, LONGEST_BACKOFF_MS)) {
    try {
      return await withRateLimitRetries(request);
    } catch (error) {
      waited += wait;
      if (!isWorthRetrying(error) || waited > giveUpAfterMs) throw error;
      await sleep(wait, undefined, { ref: false });
    }
  }
}
