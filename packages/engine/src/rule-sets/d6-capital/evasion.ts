import * as z from 'zod';
import { refuse } from '../../base/result';
import { formatPool, type Part } from '../../dice/pool';
import { shipInPlay } from '../../rules/battle';
import { headline } from '../../rules/headline';
import { ask, conclude, type Procedure } from '../../rules/procedure';
import { player } from '../../schema/rights';
import { Figure, Id, type Infer } from '../../schema/values';
import { widenedIn } from '../../schema/versions';
import { alter } from './derive';
import { briefSubjectOf, subjectOf } from './duties';
import { isEmptyStation } from './officers';
import { markUsed } from './once-a-round';
import {
  type Actor,
  canRoll,
  commandEffect,
  dicePart,
  powerPart,
  requireWholeDie,
  type ShipRoll,
  skillRoll,
  systemParts,
} from './pools';
import { checkMobile, isImmobile } from './readiness';
import { checkSpending, CREW_FIELDS, crewRolls, makeRoll, rollsOf } from './rolling';
import { Now, order, outcome, type Ship } from './sheet';
import type { Options } from './spec';
import { checkFirstAction, mayAct, useAction } from './stations';

const RULE = 'd6.evasion';

export const Evaded = outcome({
  type: 'ship-evaded',
  fields: { ship: Id, total: Figure, full: z.boolean(), reaction: z.boolean(), now: Now },
  tell({ ship, total, full, reaction }, say) {
    const rolled = say.roll('evasion', total);
    const { who, person } = subjectOf(say, { do: 'evade', ship });
    if (reaction)
      return `${say.name(ship)} evades${person ? ` with ${who} at the controls` : ''}, ${rolled}.`;
    return `Evasion ${rolled}, which ${full ? 'is added to the difficulty of' : 'stands against'} every attack this round.`;
  },
});

const NoEvasion = z.enum(['cannot-act', 'already-evading', 'immobile', 'pilot-busy', 'no-pilot']);
type NoEvasion = Infer<typeof NoEvasion>;

const NO_EVASION: Record<NoEvasion, string> = {
  'cannot-act': 'cannot evade: its pilot pool has no whole die',
  'already-evading': 'is already evading',
  immobile: 'cannot evade: it is unable to move',
  'pilot-busy': 'cannot evade: its pilot has no action left this round',
  'no-pilot': 'cannot evade: nobody is at the controls',
};

export const ReactionMissed = outcome({
  type: 'reaction-missed',
  fields: {
    ship: Id,
    because: widenedIn(
      3,
      widenedIn(
        2,
        NoEvasion.extract(['cannot-act', 'already-evading']),
        NoEvasion.exclude(['no-pilot']),
      ),
      NoEvasion,
    ),
  },
  tell: ({ ship, because }, say) => `${say.name(ship)} ${NO_EVASION[because]}.`,
});

/** What the ship adds to its pilot's skill. */
export function handlingParts(actor: Actor): Part[] {
  const { ship } = actor;
  const { maneuverability } = ship.kind === 'craft' ? ship : ship.spec;
  return [
    ...systemParts(ship, 'maneuverability', maneuverability),
    ...powerPart(ship, 'engines'),
    ...commandEffect(actor, 'pilot'),
  ];
}

/** The pool behind evading, moving and rolling over. */
export const pilotRoll = (actor: Actor, name: string, added: readonly Part[] = []): ShipRoll =>
  skillRoll(actor, name, 'piloting', [...handlingParts(actor), ...added], 'pilot');

/** Having moved costs 1D, except for a craft, whose pilot counts actions instead. */
export function evasionRoll(actor: Actor): ShipRoll {
  const { kind, used } = actor.ship;
  const moved = kind !== 'craft' && used.includes('move');
  return pilotRoll(actor, 'evasion', dicePart('moved', moved ? -1 : 0));
}

/** The difficulty of a shot at a ship with this evasion, given that of the range. */
export function difficultyAgainst(
  { evasion: option }: Options,
  evasion: Ship['evasion'],
  range: number,
): number {
  if (!evasion) return range;
  if (evasion.full) return range + evasion.total;
  return option === 'higher' ? Math.max(range, evasion.total) : evasion.total;
}

/** Why a ship cannot make this evasion roll now; undefined if it can. */
export function whyNoEvasion(evasion: ShipRoll): NoEvasion | undefined {
  const { ship } = evasion;
  if (ship.evasion) return 'already-evading';
  if (isImmobile(ship)) return 'immobile';
  if (isEmptyStation(ship, 'pilot')) return 'no-pilot';
  if (!mayAct(ship, 'pilot')) return 'pilot-busy';
  return canRoll(evasion) ? undefined : 'cannot-act';
}

/** common.reaction: the target's chance to evade a shot. Gives the evasion that then stands. */
export function* react(evasion: ShipRoll, evade: boolean | undefined): Procedure<Ship['evasion']> {
  const { ship } = evasion;
  const because = whyNoEvasion(evasion);
  if (because) {
    if (evade) yield* conclude('common.reaction', ReactionMissed, { ship: ship.id, because });
    return ship.evasion;
  }
  const evades =
    evade ??
    (yield* ask({
      name: 'evade',
      ship: ship.id,
      person: evasion.officer?.id,
      prompt: `Does ${ship.spec.name} evade, with ${formatPool(evasion.request)}?`,
      options: [true, false],
      fallback: false,
    }));
  if (!evades) return null;
  const total = yield* makeRoll(evasion);
  const change = { evasion: { total, full: false }, ...useAction(ship, 'pilot', {}) };
  yield* alter(RULE, Evaded, ship, change, { total, full: false, reaction: true });
  return change.evasion;
}

export const Evade = order({
  do: 'evade',
  summary: 'Evade for the rest of the round',
  givenBy: 'player',
  fields: { ...CREW_FIELDS, full: player(z.boolean()).optional() },
  ...crewRolls('evasion'),
  check(battle, order) {
    const { full = false } = order;
    const ship = shipInPlay(battle, order.ship);
    checkMobile(ship, 'evade');
    if (ship.evasion && !order.force)
      refuse(RULE, `${ship.spec.name} has already evaded this round`);
    if (full && ship.used.includes('move'))
      refuse(RULE, `${ship.spec.name} has moved this round, so it cannot evade fully`);
    if (full) checkFirstAction(ship, 'a full evasion');
    const used = {
      ...useAction(ship, 'pilot', order),
      ...(full && markUsed(ship, 'full-evasion')),
    };
    const evasion = requireWholeDie(evasionRoll({ battle, ship, order }));
    checkSpending([evasion], order);
    return { rolls: () => rollsOf(evasion), play: () => evade(evasion, full, used) };
  },
  tell(order, say) {
    const { who, its, ship, person } = subjectOf(say, order);
    return order.full
      ? `${who} gives up ${its} move to evade fully.`
      : `${who} takes evasive action${person ? ` in ${ship}` : ''}.`;
  },
  headline(order, say) {
    const evaded = say.outcome(Evaded);
    const text = `${briefSubjectOf(say, order).who} evades${order.full ? ' fully' : ''}`;
    return headline(text, 'plain', evaded && `difficulty ${order.full ? '+' : ''}${evaded.total}`);
  },
});

function* evade(evasion: ShipRoll, full: boolean, used: Now): Procedure {
  const total = yield* makeRoll(evasion);
  const change = { evasion: { total, full }, ...used };
  yield* alter(RULE, Evaded, evasion.ship, change, { total, full, reaction: false });
}
