/** What a host refuses to go past, so that no seat can starve the others. docs/limits.md lists them. */
export const HOST_LIMITS = {
  bodyBytes: 256_000,
  /** A longer `wait` is cut to this. */
  waitSeconds: 60,
  /** Requests that one link may have open at once. All watchers share a link. */
  openRequests: { seat: 32, watchers: 600 },
  /** Requests that one link may make in `rateSeconds`. */
  rate: { seat: 1000, watchers: 12_000 },
  rateSeconds: 10,
  /** A reply counts as one more request for each this many characters of the log in it. */
  charactersARequest: 20_000,
} as const;
