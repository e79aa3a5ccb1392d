import * as z from 'zod';
import { refuse } from '../../../base/result';
import { counted, sentences } from '../../../base/words';
import { shipIn, shipInPlay, targetOf } from '../../../rules/battle';
import { headline } from '../../../rules/headline';
import { ownShip, player } from '../../../schema/rights';
import { Figure, Id } from '../../../schema/values';
import { endHold, noteAftermath } from '../aftermath';
import { columnOf, loseMoves, lostMovesInWords } from '../craft';
import { alter } from '../derive';
import { briefSubjectOf, subjectOf } from '../duties';
import { useOnce } from '../once-a-round';
import { type Actor, atLeastOneDie, poolRoll, type ShipRoll } from '../pools';
import { settleWildDie } from '../rolling';
import { type Hold, Now, order, outcome } from '../sheet';

const RULE = 'd6.break-free';

export const StruggleResolved = outcome({
  type: 'struggle-resolved',
  /** `pulled` is how many units the beam draws the ship in. The game master moves it. */
  fields: {
    ship: Id,
    by: Id,
    beam: Figure,
    resistance: Figure,
    freed: z.boolean(),
    pulled: Figure,
    now: Now,
  },
  tell: ({ ship, by, beam, resistance, freed, pulled, now: { lostMoves } }, say) =>
    sentences(
      `The beam’s strength is ${say.roll('beam', beam)} against ${say.roll('resistance', resistance)}.`,
      freed ? `${say.name(ship)} breaks free.` : 'The beam holds.',
      pulled > 0 &&
        `The game master moves ${say.name(ship)} ${counted(pulled, 'unit')} toward ${say.name(by)}.`,
      lostMoves !== undefined && lostMovesInWords(lostMoves),
    ),
});

/** The roll of the beam that holds a ship, which is the holder's. */
export const beamRoll = ({ battle, order }: Actor, { by, beam }: Hold): ShipRoll =>
  atLeastOneDie(poolRoll({ battle, ship: shipIn(battle, by), order }, 'beam', beam));

export const BreakFree = order({
  do: 'break-free',
  summary: 'Try to break out of a tractor beam',
  givenBy: 'player',
  fields: { ship: ownShip(Id) },
  rolls: () => ['beam', 'resistance'],
  check(battle, order) {
    const ship = shipInPlay(battle, order.ship);
    const hold = ship.hold ?? refuse(RULE, `no tractor beam holds ${ship.spec.name}`);
    const used = useOnce(RULE, ship, order, 'break-free');
    const actor = { battle, ship, order };
    const pull = beamRoll(actor, hold);
    const strain = atLeastOneDie(poolRoll(actor, 'resistance', hold.resistance));
    return {
      rolls: () => [pull.request, { ...strain.request, needs: 1, against: { roll: 'beam' } }],
      *play() {
        const beam = yield* settleWildDie(pull);
        const resistance = yield* settleWildDie(strain);
        const freed = resistance > beam;
        // The beam pulls one unit for each column of the damage chart past the first.
        const pulled = Math.max(0, columnOf(beam - resistance));
        const change = {
          ...used,
          ...(freed && { hold: null }),
          ...(pulled > 0 && ship.kind === 'craft' && loseMoves(ship, pulled)),
        };
        const data = { by: hold.by, beam, resistance, freed, pulled };
        yield* alter(RULE, StruggleResolved, ship, change, data);
        yield* noteAftermath(ship);
      },
    };
  },
  tell(order, say) {
    const { who, ship, person } = subjectOf(say, order);
    return `${who} tries to break ${person ? `${ship} ` : ''}free of the tractor beam.`;
  },
  headline(order, say) {
    const { who, ship, person } = briefSubjectOf(say, order);
    const { freed, pulled } = say.outcome(StruggleResolved) ?? {};
    const deed = freed ? `breaks ${person ? `${ship} ` : ''}free of` : 'fights';
    const text = `${who} ${deed} the tractor beam`;
    if (pulled === undefined) return headline(text);
    const pull = pulled > 0 && `pulled in ${counted(pulled, 'unit')}`;
    return freed ? headline(text, 'success') : headline(text, 'miss', 'still held', pull);
  },
});

export const Release = order({
  do: 'release',
  summary: 'Let go of a ship in a tractor beam',
  givenBy: 'player',
  fields: { ship: ownShip(Id), target: player(Id) },
  check(battle, order) {
    const ship = shipInPlay(battle, order.ship);
    const target = targetOf(battle, ship, order.target);
    if (target.hold?.by !== ship.id)
      refuse(RULE, `${ship.spec.name} is not holding ${target.spec.name}`);
    return { play: () => endHold(target, ship.id) };
  },
  tell: ({ ship }, say) => `${say.name(ship)} shuts off its tractor beam.`,
  headline: ({ ship, target }, say) => headline(`${say.short(ship)} releases ${say.short(target)}`),
});
