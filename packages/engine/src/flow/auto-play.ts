import type { AutopilotOptions } from '../analysis/auto';
import {
  checkSomeoneCanFire,
  geometryAssumed,
  opposingSides,
  withinLimit,
} from '../analysis/settings';
import { didYouMean } from '../base/keywords';
import { attempt, refuse, reject, type Result } from '../base/result';
import { pendingAt } from '../driver/pending';
import type { History } from '../log/history';
import { verdictAt } from '../log/verdict';
import { matchSide, named, shipIn, sidesOf } from '../rules/battle';
import { formatVerdict } from '../rules/goals/verdict';
import { parseParty } from '../rules/party';
import { waitingAt } from './next-command';
import { atOneScreen, type TablePolicy } from './policy';

export interface AutoOptions extends AutopilotOptions {
  /** With neither `sides` nor `ships`, it plays every ship. */
  readonly sides?: readonly string[] | undefined;
  /** Ids of ships or, as in `heron/vex`, of single characters aboard. */
  readonly ships?: readonly string[] | undefined;
  /** Play this many rounds to their end. Otherwise it plays what is left of this one, and leaves it open. */
  readonly rounds?: number | undefined;
  /** Stop when another ship is asked something. Otherwise that ship makes no reaction. */
  readonly ask?: boolean | undefined;
}

export interface AutoPlay {
  readonly policy: TablePolicy;
  readonly assumptions: string;
  /** Says why there is no more to do. */
  conclusion(history: History): string;
}

/** The policy that plays some ships for the rest of the round, or for whole rounds. */
export function autoPlay(start: History, options: AutoOptions = {}): Result<AutoPlay> {
  return attempt(() => {
    const { length: firstSeq, fold } = start;
    const { round, ended } = fold.battle;
    const { ask, range } = options;
    const ships = chosenShips(start, options);
    const rounds = options.rounds === undefined ? undefined : withinLimit('rounds', options.rounds);
    const asking = { ...atOneScreen(), goAhead: { round, rounds, ships, range } };

    if (ended) refuse('common.end-battle', 'the battle has ended');
    opposingSides(fold.battle);
    checkSomeoneCanFire(start, [fold.battle]);
    if (start.start.diceFrom === 'typed' && !ask)
      refuse(
        'common.rolls',
        'this battle takes only typed dice, so the autopilot has to ask for each roll',
      );
    const pending = pendingAt(start);
    if (
      pending &&
      fold.battle.ships.some(({ id }) => !ships.includes(id)) &&
      waitingAt(start, asking)?.for === 'answer'
    )
      refuse('common.orders', `an order is waiting for someone else's answer. ${pending.prompt}`);

    function conclusion(history: History): string {
      const [{ length, fold }, verdict] = [history, verdictAt(history)];
      const { battle } = fold;
      if (verdict) return formatVerdict(verdict);
      if (battle.round > round) return `Round ${battle.round} is next.`;
      const who = ships.some((role) => parseParty(role).person) ? 'They' : 'These ships';
      return `${who} ${length > firstSeq ? 'are done for' : 'have nothing more to do in'} round ${round}.`;
    }

    const clauses = geometryAssumed(start, firstSeq - 1, range);
    return {
      policy: ask ? asking : { ...asking, answerers: () => [] },
      assumptions: `The autopilot assumes: ${clauses.join('; ')}.`,
      conclusion,
    };
  });
}

function chosenShips(history: History, { sides = [], ships = [] }: AutoOptions): string[] {
  const { battle } = history.fold;
  const known = sidesOf(battle.ships);
  const chosenSides = sides.map(
    (name) =>
      matchSide(name, known) ?? reject(`there is no side "${name}"${didYouMean(name, known)}`),
  );
  const chosen = ships.map((role) => checkedRole(history, role.toLowerCase()));
  const all = sides.length + ships.length === 0;
  const whole = battle.ships.filter(({ spec }) => all || chosenSides.includes(spec.side));
  return [...new Set([...whole.map(({ id }) => id), ...chosen])];
}

function checkedRole({ rules, fold }: History, role: string): string {
  const { ship: id, person } = parseParty(role);
  const ship = shipIn(fold.battle, id);
  if (person !== undefined)
    named(rules.people?.aboard(ship) ?? [], person, `${ship.spec.name} has no one called`);
  return role;
}
