/** Keeps the game master's own secrets out of the address bar, which players may be looking at. */

interface Covered {
  readonly covered?: string;
}

/** Removes `key=KEY` from the page's address, and gives the key. */
export function takeKey(): string | undefined {
  const [, key, rest = ''] = /^#key=(\w+)&?(.*)$/.exec(location.hash) ?? [];
  if (key) history.replaceState(null, '', location.pathname + (rest && `#${rest}`));
  return key;
}

/** Hides the address's fragment, in the history, where it outlasts a reload. */
export function coverAddress(): void {
  if (location.hash) history.replaceState({ covered: location.hash }, '', location.pathname);
}

export function uncoverAddress(): void {
  const { covered } = (history.state ?? {}) as Covered;
  if (covered) history.replaceState(null, '', covered);
}
