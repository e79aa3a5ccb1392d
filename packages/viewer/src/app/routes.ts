import { isLink } from '@broadside/engine';
import { withoutMoment } from '../kit/address';
import { Remembered } from '../storage/remembered';

/** Every screen has an address, so that a reload, Back and Forward all return to it. */
export type Route =
  /** Whatever the page itself was given to show, or else the start screen. */
  | { readonly kind: 'page' }
  | { readonly kind: 'home' }
  | { readonly kind: 'setup' }
  | { readonly kind: 'battle'; readonly id: string; readonly players: boolean }
  | { readonly kind: 'file'; readonly id: string }
  /** Who plays what, for a stored battle, or with no id for the one that is being set up. */
  | { readonly kind: 'host'; readonly id: string }
  /** The codes of a battle that is hosted from the data folder. */
  | { readonly kind: 'table'; readonly name: string }
  | { readonly kind: 'seat' }
  | { readonly kind: 'link'; readonly link: string };

/** The address's fragment without `at=SEQ`, which belongs to the replay. */
export const currentFragment = (): string => withoutMoment(location.hash);

export function routeOf(fragment: string): Route {
  const [, kind, id = '', players] = /^#(\w+)(?:=([\w-]+))?(&players)?$/.exec(fragment) ?? [];
  if (fragment.startsWith('#seat=')) return { kind: 'seat' };
  if (kind === 'home' || kind === 'setup') return { kind };
  if (kind === 'battle') return { kind, id, players: players !== undefined };
  if (kind === 'file' || kind === 'host') return { kind, id };
  if (fragment.startsWith('#table='))
    return { kind: 'table', name: new URLSearchParams(fragment.slice(1)).get('table') ?? '' };
  return isLink(fragment) ? { kind: 'link', link: fragment } : { kind: 'page' };
}

export const tableFragment = (name: string): string => `table=${encodeURIComponent(name)}`;

/** Goes to another screen. It resolves once the old one is gone, so an action cannot be given twice. */
export async function goTo(fragment: string, how: 'assign' | 'replace' = 'assign'): Promise<void> {
  if (location.hash === `#${fragment}`) return;
  location[how](new URL(`#${fragment}`, location.href));
  await new Promise((arrived) => addEventListener('hashchange', arrived, { once: true }));
}

export interface OpenedFile {
  readonly id: string;
  readonly log: string;
  readonly warnings: readonly string[];
}

/** The log that was last dropped, picked or pasted in this tab. */
export const openedFile = new Remembered<OpenedFile>('sessionStorage', 'opened file');
