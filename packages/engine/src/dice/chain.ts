import { sha256Hex } from '../base/hash';
import { memoisedBy } from '../base/memoised';
import { diceWithKey } from './draw';
import type { Pool } from './pool';
import type { Cut } from './roll-data';

/**
 * Hash chains, from which cut dice take their keys. A chain's secret is its last link, and each link
 * is the hash of the next. So anyone can check a link against an earlier one, and only the owner of
 * the secret can know a later one. docs/log-format.md specifies them.
 */

export const CHAIN_LENGTH = 10_000;
/** A chain is replaced once this many links are used, which leaves enough for the longest order. */
export const RENEW_AFTER = 9000;

/** A link that is known, and its place in its chain. */
export interface ChainLink {
  readonly index: number;
  readonly link: string;
}

/** Links 0 to `index` of the chain whose link `index` is given. */
export function earlierLinks(link: string, index: number): string[] {
  const links = [link];
  for (let current = link; links.length <= index;) links.push((current = sha256Hex(current)));
  return links.reverse();
}

/** Whether a link is the one at its place in the chain that holds an earlier one. */
export function continuesChain(earlier: ChainLink, { index, link }: ChainLink): boolean {
  if (index <= earlier.index || index > CHAIN_LENGTH) return false;
  return earlierLinks(link, index - earlier.index)[0] === earlier.link;
}

/** Working a chain out takes 10,000 hashes, so the few that are in use are kept. */
const MOST_KEPT = 16;

/** All the links of the chain with this secret, by their index. */
export const linksOf = memoisedBy(
  String,
  (secret: string): readonly string[] => earlierLinks(secret, CHAIN_LENGTH),
  MOST_KEPT,
);

/** Link 0, which is published and names the chain. */
export const chainName = (secret: string): string => linksOf(secret)[0] ?? '';

/** The roll that a pair of links gives, or the host's link alone if it is uncut. */
export function drawWithCut(
  cut: Cut,
  draw: number,
  pool: Pool,
): { draw: number; faces: number[]; cut: Cut } {
  const key = cut.seat === undefined ? cut.host : `${cut.host}\n${cut.seat}`;
  return { draw, faces: diceWithKey(key)(draw, pool), cut };
}
