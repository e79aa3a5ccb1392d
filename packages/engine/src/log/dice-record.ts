import type { Draft } from 'immer';
import { LIMITS } from '../base/limits';
import { reject } from '../base/result';
import type { ChainLink } from '../dice/chain';
import type { DiceSource } from '../dice/seal';
import type { DataOf, EventOf } from '../events/events';

/** What a log has recorded about its engine dice. No undo takes any of it back. */
export interface DiceRecord {
  /** How many rolls the engine has drawn dice for. */
  readonly draws: number;
  readonly dice: DiceSource;
  /** Every commitment and every chain's name so far: none may be used twice. */
  readonly commitments: readonly string[];
  /** Every secret that has been revealed. */
  readonly secrets: readonly string[];
  /** The chains with which players' devices cut the dice. */
  readonly chains: readonly DeviceChain[];
  /** The name of the chain that was last asked for a cut. */
  readonly askedChain: string | null;
}

export interface DeviceChain {
  readonly seat: string;
  /** Its link 0. */
  readonly name: string;
  /** How many of its links have been asked for. */
  readonly used: number;
  /** The latest of its links that the log holds. */
  readonly latest: ChainLink;
}

export type DiceEvent = EventOf<
  'dice-rolled' | 'phrase-added' | 'dice-sealed' | 'dice-revealed' | 'chain-committed' | 'cut-asked'
>;

export function initialDice({ dice }: DataOf<'battle-started'>): DiceRecord {
  const empty = { draws: 0, secrets: [], chains: [], askedChain: null };
  if ('seed' in dice)
    return { ...empty, dice: { kind: 'seeded', seed: dice.seed }, commitments: [] };
  return 'chain' in dice
    ? { ...empty, dice: cutBy(dice.chain), commitments: [dice.chain] }
    : { ...empty, dice: sealedBy(dice.commitment), commitments: [dice.commitment] };
}

/** The part of the reducer's recipe that keeps track of the dice. */
export function recordDice(record: Draft<DiceRecord>, { type, data }: DiceEvent): void {
  const commit = (name: string): void => addWithin(record.commitments, name, LIMITS.seals, 'seals');
  switch (type) {
    case 'dice-rolled':
      if (data.draw !== undefined) recordDraw(record, data.cut?.seat);
      return;
    case 'phrase-added':
      if (record.dice.kind === 'sealed')
        addWithin(record.dice.phrases, data.text, LIMITS.phrases, 'phrases on one seal');
      return;
    case 'dice-sealed':
      record.dice = sealedBy(data.commitment);
      return commit(data.commitment);
    case 'dice-revealed':
      record.dice = { kind: 'revealed' };
      return addWithin(record.secrets, data.secret, LIMITS.seals, 'reveals');
    case 'chain-committed': {
      const { seat, link } = data;
      if (seat === null) {
        // A fork's devices start afresh, since its parent has gone on to publish their next links.
        if (record.dice.kind !== 'cut') record.chains = [];
        record.dice = cutBy(link);
      } else {
        const chain = { seat, name: link, used: 0, latest: { index: 0, link } };
        addWithin(record.chains, chain, LIMITS.chains, 'chains');
      }
      return commit(link);
    }
    case 'cut-asked':
      committedChain(record, data.chain).used++;
      record.askedChain = data.chain;
  }
}

/** `link` is the one with which a seat's device cut the roll. */
function recordDraw(record: Draft<DiceRecord>, link: string | undefined): void {
  record.draws++;
  if (record.dice.kind !== 'cut') return;
  record.dice.host.used++;
  if (link === undefined || record.askedChain === null) return;
  const chain = committedChain(record, record.askedChain);
  chain.latest = { index: chain.used, link };
}

export const deviceChain = ({ chains }: DiceRecord, name: string | null): DeviceChain | undefined =>
  chains.find((chain) => chain.name === name);

const committedChain = (record: Draft<DiceRecord>, name: string): Draft<DeviceChain> =>
  deviceChain(record, name) ?? reject(`no device has committed the chain ${name}`);

const sealedBy = (commitment: string): Draft<DiceSource> => ({
  kind: 'sealed',
  commitment,
  phrases: [],
});
const cutBy = (name: string): Draft<DiceSource> => ({ kind: 'cut', host: { name, used: 0 } });

/** Adds to a list that has a limit. Every earlier copy is kept too, so memory grows with its length squared. */
export function addWithin<T>(list: T[], entry: T, most: number, what: string): void {
  if (list.push(entry) > most) reject(`a log has at most ${most} ${what}`);
}
