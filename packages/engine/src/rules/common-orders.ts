import * as z from 'zod';
import { didYouMean } from '../base/keywords';
import { gameMaster, player } from '../schema/rights';
import { Id, Name, Text } from '../schema/values';
import { attempt, causesOf, refuse } from '../base/result';
import { spoken, stopped } from '../base/words';
import { type BattleState, matchSide, shipInPlay, sidesOf } from './battle';
import { BattleEnded, RoundEnded, Surrendered } from './common-outcomes';
import { headline } from './headline';
import { type OrderKind, ordersOf } from './order-kind';
import type { OutcomeKind } from './outcome-kind';
import { conclude, sequence } from './procedure';
import type { Game } from './game';
import { capturesAtRoundEnd } from './goals/captures';
import { SetGoals } from './goals/order';
import { admitShip, type ShipJoined } from './ship-joined';
import { shortName } from './short-names';
import { done } from './turns';

const order = ordersOf<BattleState>();

export const Note = order({
  do: 'note',
  summary: 'Add a note to the story',
  givenBy: 'player',
  fields: { text: player(Text) },
  afterEnd: true,
  check: () => ({}),
  // A note that someone signed must never pass for what happened.
  tell: ({ text }, { by }) => (by === undefined ? text : `Note from ${by}: ${spoken(text)}`),
  headline: ({ text }, { by }) =>
    by === undefined ? headline(text) : headline(`Note from ${by}`, 'plain', spoken(text)),
});

const EndBattle = order({
  do: 'end-battle',
  summary: 'End the battle',
  givenBy: 'gm',
  fields: { winner: gameMaster(Name).optional() },
  check(battle, { winner: name }) {
    const sides = sidesOf(battle.ships);
    const winner = name === undefined ? undefined : matchSide(name, sides);
    if (name !== undefined && winner === undefined) {
      refuse('common.end-battle', `there is no side "${name}"${didYouMean(name, sides)}`);
    }
    return { play: () => conclude('common.end-battle', BattleEnded, { winner }) };
  },
  tell: () => 'The battle ends.',
  headline(_order, say) {
    const winner = say.outcome(BattleEnded)?.winner;
    return headline('The battle ends', 'plain', winner !== undefined && `victory to ${winner}`);
  },
});

const withdraw = (game: Game): OrderKind =>
  order({
    do: 'withdraw',
    summary: 'Take a ship out of the battle',
    givenBy: 'gm',
    fields: { ship: gameMaster(Id), surrendered: gameMaster(z.boolean()).optional() },
    check(battle, { ship: id, surrendered }) {
      const ship = shipInPlay(battle, id);
      if (!surrendered) return { play: () => game.withdraw(ship) };
      return {
        play: () =>
          sequence(conclude('common.capture', Surrendered, { ship: id }), game.withdraw(ship)),
      };
    },
    tell: ({ ship, surrendered }, say) =>
      `${say.name(ship)} ${surrendered ? 'surrenders' : 'withdraws from the battle'}.`,
    headline: ({ ship, surrendered }, say) =>
      headline(`${say.short(ship)} ${surrendered ? 'surrenders' : 'withdraws'}`),
  });

const join = (game: Game, joined: ShipJoined): OrderKind =>
  order({
    do: 'join',
    summary: 'Bring in a reinforcement',
    givenBy: 'gm',
    fields: { ship: gameMaster(game.spec) },
    check(battle, { ship }) {
      const spec = { ...ship, side: matchSide(ship.side, sidesOf(battle.ships)) ?? ship.side };
      const sheet = game.sheetOf(spec);
      const room = attempt(() => admitShip(game, battle.ships, spec, sheet));
      if (!room.ok) refuse('common.join', causesOf(room.problems));
      return { play: () => conclude('common.join', joined, { spec, sheet }) };
    },
    tell: ({ ship }) => stopped(`${ship.name} joins the battle for ${ship.side}`),
    headline({ ship: spec }, { before }) {
      const name = shortName({ spec }, { ships: [...before.ships, { spec }] });
      return headline(`${name} joins the battle for ${spec.side}`);
    },
  });

/** The orders that mean the same in every game. Each game defines `ruling` and `end-round` itself. */
export function commonOrders(game: Game, joined: ShipJoined): OrderKind[] {
  return [done(game), Note, join(game, joined), withdraw(game), SetGoals, EndBattle];
}

/** What `round-ended` means. Each game builds its own, because only it knows a helpless ship. */
export const roundEnded = (game: Game): OutcomeKind<{ readonly round: number }> => ({
  ...RoundEnded,
  evolve: (battle, { round }) => ({ round, done: [], ...capturesAtRoundEnd(game, battle) }),
});
