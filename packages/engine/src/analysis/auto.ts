import { attempt, refuse, type Result } from '../base/result';
import type { Command } from '../commands/decide';
import type { Pending } from '../driver/pending';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import type { AnyOrder, Captain, Lot } from '../rules/autopilot';
import { type Ship, shipIn } from '../rules/battle';
import { formatParty, parseParty } from '../rules/party';
import { hasSaid, isDone, yetToSay } from '../rules/turns';
import { FastDice, seedOf, subSeed } from '../simulation/fast-dice';
import { turnOrder } from '../simulation/round';
import { AUTOPILOT, briefingAt, initiativeAt, openingAt } from './position';

/** What the autopilot would do in a recorded battle. Each function reads the log afresh, and keeps nothing. */

export { AUTOPILOT };

export interface AutopilotOptions {
  /** Between ships that have no positions, and have not yet fired on each other. */
  readonly range?: string | undefined;
}

const captainAt = (history: History): Captain =>
  history.rules.autopilot.captain(briefingAt(history, history.length - 1, undefined));

/** Gives the next order in a role, which is a ship's id or, as in `heron/vex`, one character aboard it. */
function adviserAt(
  history: History,
  { range }: AutopilotOptions = {},
): (role: string) => Order | undefined {
  const { rules, fold, length } = history;
  const briefing = briefingAt(history, length - 1, range);
  const [opening, lot] = [openingAt(history, length - 1), lotFor(history, length)];
  const forShips = rules.autopilot.captain(briefing);
  return (role) => {
    const { ship, person } = parseParty(role);
    const captain =
      person === undefined ? forShips : rules.autopilot.captain({ ...briefing, person });
    return captain.nextOrder(fold.battle, shipIn(fold.battle, ship), lot, opening);
  };
}

/** The same battle always draws the same lots, so that asking twice gives the same order. */
const lotFor = (history: History, stream: number): Lot =>
  new FastDice(subSeed(seedOf(JSON.stringify(history.start.dice)), stream)).next;

/** The order that the autopilot would give next for a ship, or for `ship/character`; null if it would pass. */
export function suggestOrder(
  history: History,
  role: string,
  options?: AutopilotOptions,
): Result<Order | null> {
  return attempt(() => {
    if (history.fold.battle.ended) refuse('common.end-battle', 'the battle has ended');
    return adviserAt(history, options)(role) ?? null;
  });
}

/**
 * The next order in these roles, by initiative, each one's last being `done`; undefined once all are.
 * A `patient` character says it only after the other players aboard, whose orders may yet give them a shot.
 */
export function autopilotOrder(
  history: History,
  roles: readonly string[],
  { patient, ...options }: AutopilotOptions & { readonly patient?: boolean } = {},
): Order | undefined {
  const { rules, fold, length } = history;
  const { battle } = fold;
  const ranks = initiativeAt(history, length - 1)?.ranks ?? [];
  const advise = adviserAt(history, options);
  function doneFor(ship: Ship, person: string | undefined): AnyOrder | undefined {
    if (ship.status !== 'active') return undefined;
    if (person === undefined || !rules.people) return { do: 'done', ship: ship.id };
    const awaited = yetToSay(rules, battle, ship).map(({ id }) => id);
    const waits =
      patient && awaited.some((id) => !roles.includes(formatParty({ ship: ship.id, person: id })));
    return awaited.includes(person) && !waits
      ? { do: 'done', ship: ship.id, [rules.people.field]: person }
      : undefined;
  }

  for (const index of turnOrder(battle, ranks, lotFor(history, -battle.round))) {
    const ship = battle.ships[index];
    if (!ship || isDone(rules, battle, ship)) continue;
    for (const role of roles.includes(ship.id) ? [ship.id] : roles) {
      const { ship: id, person } = parseParty(role);
      if (id !== ship.id || hasSaid(battle, id, person)) continue;
      const order = advise(role) ?? doneFor(ship, person);
      if (order) return order;
    }
  }
  return undefined;
}

/** Its answer to a choice, or to what a roll offers; undefined if it would just throw the dice. */
export function autopilotAnswer(
  history: History,
  pending: Exclude<Pending, { kind: 'outcome' }>,
): Command | undefined {
  const question = pending.kind === 'choice' ? pending : pending.offer;
  if (!question) return undefined;
  const order = history.orderAt(pending.order);
  const value = captainAt(history).answer(question, history.fold.battle, order);
  return pending.kind === 'choice' || value !== question.fallback
    ? { kind: 'answer', answer: { [question.name]: value }, by: AUTOPILOT }
    : undefined;
}
