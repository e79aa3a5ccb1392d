import { spoken } from '../base/words';
import type { Order } from '../events/order';
import type { Spec } from '../events/ship';
import type { BattleState } from './battle';
import { BattleEnded, CheckResolved, InitiativeSet } from './common-outcomes';
import { GoalsSet, statedAims } from './goals/order';
import { goalInWords } from './goals/words';
import type { OrderKind } from './order-kind';
import { shortName } from './short-names';
import { TurnEnded } from './turns';
import type { Voice } from './voice';

/** An order in one line, with its result apart so that a page can pick it out. */
export interface Headline {
  /** `Liberty hits Avenger`. */
  readonly text: string;
  /** `4 points, front shield down`; empty if there is nothing to add, or nothing yet. */
  readonly result: string;
  /** A `kill` takes a ship out of the battle. A `success` does no harm, and a `miss` is any failure. */
  readonly tone: 'plain' | 'miss' | 'success' | 'hit' | 'kill';
}

export const formatHeadline = ({ text, result }: Headline): string =>
  result ? `${text}: ${result}` : text;

/** Makes a headline whose result lists those of `results` that are there. */
export function headline(
  text: string,
  tone: Headline['tone'] = 'plain',
  ...results: (string | false | null | undefined)[]
): Headline {
  return { text, result: results.filter(Boolean).join(', '), tone };
}

/** Writes the headline of one kind of order. The order may be unfinished, with outcomes still to come. */
export type Headliner<B extends BattleState = BattleState, O = Order> = (
  order: O,
  say: Voice<B>,
) => Headline;

/** A game's headlines, by the `do` of their orders. */
export type Headlines = ReadonlyMap<string, Headliner>;

/** Gives a rule set the function with which it pairs each order with its headline. */
export function headlinesOf<B extends BattleState>() {
  return <O extends Order>(kind: OrderKind<O>, write: Headliner<B, O>): [string, Headliner] => [
    kind.do,
    write as unknown as Headliner,
  ];
}

/** Any roll against a difficulty, for its own sake. */
export function checkHeadline(text: string, say: Voice): Headline {
  const { total, difficulty, success } = say.outcome(CheckResolved) ?? {};
  if (total === undefined) return headline(text);
  if (difficulty === undefined) return headline(text, 'plain', `${total}`);
  const verdict = `${success ? 'success' : 'failure'}, ${total} against ${difficulty}`;
  return headline(text, success ? 'success' : 'miss', verdict);
}

function initiativeHeadline(say: Voice): Headline {
  const [first] = say.outcome(InitiativeSet)?.ranks ?? [];
  return headline('Initiative', 'plain', first && `${say.short(first.ship)} goes first`);
}

const common = <O>(write: Headliner<BattleState, O>): Headliner => write as unknown as Headliner;

/** The orders that every game has. */
export const COMMON_HEADLINES: Headlines = new Map([
  [
    'note',
    common<{ text: string }>(({ text }, { by }) =>
      by === undefined ? headline(text) : headline(`Note from ${by}`, 'plain', spoken(text)),
    ),
  ],
  [
    'withdraw',
    common<{ ship: string; surrendered?: boolean }>(({ ship, surrendered }, say) =>
      headline(`${say.short(ship)} ${surrendered ? 'surrenders' : 'withdraws'}`),
    ),
  ],
  [
    'done',
    common<{ ship: string }>(({ ship }, say) => {
      const whole = say.outcome(TurnEnded)?.person === undefined;
      return headline(`${whole ? '' : 'One of the crew of '}${say.short(ship)} is done`);
    }),
  ],
  [
    'goals',
    (_order, say) => {
      const goals = statedAims(say.outcome(GoalsSet)?.goals ?? {}, say.before).map(
        (aim) => `${aim.side} to ${goalInWords(aim, say.before)}`,
      );
      return headline('New goals', 'plain', ...goals);
    },
  ],
  [
    'join',
    common<{ ship: Spec }>(({ ship: spec }, { before }) => {
      const name = shortName({ spec }, { ships: [...before.ships, { spec }] });
      return headline(`${name} joins the battle for ${spec.side}`);
    }),
  ],
  ['initiative', (_order, say) => initiativeHeadline(say)],
  ['end-round', (_order, say) => headline(`Round ${say.before.round} ends`)],
  [
    'end-battle',
    (_order, say) => {
      const winner = say.outcome(BattleEnded)?.winner;
      return headline('The battle ends', 'plain', winner !== undefined && `victory to ${winner}`);
    },
  ],
]);
