import { grouped } from '../base/grouped';
import type { Timeline } from '../log/timeline';
import { shortName } from '../rules/short-names';
import { own } from '../schema/input-hints';
import { shipOfOrder } from '../story/audience';
import { characterOf, type Credit, doerOf, type Tally, tallyOf } from './tally';

/** What a character did. Their name, station and health are as of their last battle. */
export interface CharacterTally extends Omit<Tally, 'taken'> {
  readonly id: string;
  readonly name: string;
  /** The short name of their ship. */
  readonly ship: string;
  readonly player: string | null;
  readonly station: string | null;
  readonly hurt: string | null;
  readonly rolls: number;
  /** How many of each other thing they spent, such as `{"Force Point": 1}`. */
  readonly used: Readonly<Record<string, number>>;
}

/** A roll that a character made, or else something that they used up. */
export interface Act {
  readonly ship: string | undefined;
  readonly character: string | undefined;
  readonly used?: string;
}

export function actsOf(timeline: Timeline, seq: number): Act[] {
  const { people } = timeline.rules;
  if (!people) return [];
  const order = timeline.orderAt(seq);
  const used = own(people.spentBy, order.do);
  // Dice that are bought with points belong to the roll before, and have no wild die.
  const rolls = timeline.rollsOf(seq).filter(({ data }) => data.style !== 'exploding');
  return [
    ...rolls.map((roll) => ({ ship: roll.data.ship, character: characterOf(roll) })),
    ...(used === undefined
      ? []
      : [{ ship: shipOfOrder(order), character: doerOf(timeline, seq), used }]),
  ].filter(({ character }) => character !== undefined);
}

export function tallyCharacters(
  timelines: readonly Timeline[],
  credits: readonly Credit[],
  acts: readonly Act[],
): CharacterTally[] {
  const keyOf = ({ ship, character }: Partial<Act>): string => `${ship} ${character}`;

  const [creditsBy, actsBy] = [grouped(credits, keyOf), grouped(acts, keyOf)];

  const characters = new Map<string, CharacterTally>();
  for (const { rules, fold } of timelines) {
    for (const ship of fold.battle.ships) {
      for (const { id, name, player = null, station, hurt = null } of rules.people?.aboard(ship) ??
        []) {
        const key = keyOf({ ship: ship.id, character: id });
        const { taken: _byTheShip, ...tally } = tallyOf(creditsBy.get(key) ?? []);
        const done = actsBy.get(key) ?? [];
        const units = done.flatMap(({ used }) => used ?? []);
        const used = Object.fromEntries(
          units.map((unit) => [unit, units.filter((one) => one === unit).length]),
        );
        const rolls = done.length - units.length;
        characters.set(key, {
          id,
          name,
          ship: shortName(ship, fold.battle),
          player,
          station,
          hurt,
          rolls,
          used,
          ...tally,
        });
      }
    }
  }
  return [...characters.values()];
}
