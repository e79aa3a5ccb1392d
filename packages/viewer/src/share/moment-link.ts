import { exportBattle, lengthWarnings, messagesOf, reachWarnings } from '@broadside/engine';
import { viewerAddress } from '../kit/address';
import { copy } from '../kit/deliver';
import type { Opened } from '../model/log-loader';
import { Remembered } from '../storage/remembered';

/** The address of a viewer that was last typed for a link. */
export const chosenBase = new Remembered<string>('localStorage', 'link base');

/** What to tell someone who has asked for a link. */
export interface LinkOutcome {
  readonly messages: readonly string[];
  readonly offerPage: boolean;
}

/** Whether a link is no use in a chat, where the exported page would serve. */
export const pageIsBetter = (link: string): boolean =>
  link.startsWith('#') || [...reachWarnings(link), ...lengthWarnings(link)].length > 0;

/** Copies a link to an event: `ownAddress` if the page has one that opens this battle, and else one that holds the battle. */
export async function copyLinkToMoment(
  { timelineIndex: { timeline }, damage }: Opened,
  at: number,
  page: { readonly ownAddress: string | undefined; readonly standalone: boolean },
): Promise<LinkOutcome> {
  if (page.ownAddress) return copyLink(page.ownAddress, at, reachWarnings(page.ownAddress));
  const base = chosenBase.get() ?? (viewerAddress(page.standalone) || undefined);
  const exported = exportBattle({ timeline, damage }, 'link', { base, at });
  if (!exported.ok) return { messages: messagesOf(exported.problems), offerPage: true };
  const bare = base ? [] : ['it is no web address, so it opens only when pasted into Broadside'];
  return copyLink(exported.value.text.trim(), at, [...bare, ...exported.value.warnings]);
}

async function copyLink(link: string, at: number, warnings: string[]): Promise<LinkOutcome> {
  const outcome = (await copy(link))
    ? `the link to event ${at} is copied`
    : `the browser would not copy ${link} for you`;
  return { messages: [outcome, ...warnings], offerPage: pageIsBetter(link) };
}
