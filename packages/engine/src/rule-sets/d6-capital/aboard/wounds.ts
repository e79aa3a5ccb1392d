import * as z from 'zod';
import { refuse } from '../../../base/result';
import { sentences, spaced } from '../../../base/words';
import { DieCode } from '../../../dice/code';
import { shipIn } from '../../../rules/battle';
import { headline } from '../../../rules/headline';
import { current, type Procedure } from '../../../rules/procedure';
import { Figure, Id, type Infer } from '../../../schema/values';
import { alter } from '../derive';
import { officerName } from '../duties';
import { changeOfficer, officerNamed, sheetOfOfficer } from '../officers';
import {
  type Actor,
  atLeastOneDie,
  ownCode,
  part,
  poolRoll,
  type ShipRoll,
  withDifficulty,
} from '../pools';
import {
  checkSpending,
  CREW_FIELDS,
  makeRoll,
  rollsOf,
  settleWildDie,
  withPointNames,
} from '../rolling';
import { Now, order, outcome } from '../sheet';
import type { Officer } from '../spec';
import { Health, HEALTHS } from '../terms';

const RULE = 'd6.wounds';

const USUAL_STRENGTH = '2D';

const Injury = z.enum([
  'nothing',
  'stunned',
  'wounded',
  'incapacitated',
  'mortally-wounded',
  'killed',
]);
type Injury = Infer<typeof Injury>;

/** The least margin of damage over strength for each injury, the worst first. */
const MARGINS = [
  [16, 'killed'],
  [13, 'mortally-wounded'],
  [9, 'incapacitated'],
  [4, 'wounded'],
  [1, 'stunned'],
] as const;

/** Where an injury leaves someone who was already hurt, if that is worse than either alone. */
const ADDS_UP: Partial<Record<Health, Partial<Record<Injury, Health>>>> = {
  wounded: { wounded: 'wounded-twice' },
  'wounded-twice': { wounded: 'incapacitated' },
  incapacitated: { wounded: 'mortally-wounded', incapacitated: 'mortally-wounded' },
  'mortally-wounded': { incapacitated: 'killed', 'mortally-wounded': 'killed' },
};

function healthAfter(had: Health, injury: Injury): Health {
  if (injury === 'nothing' || injury === 'stunned') return had;
  return ADDS_UP[had]?.[injury] ?? (HEALTHS.indexOf(injury) > HEALTHS.indexOf(had) ? injury : had);
}

export const Injured = outcome({
  type: 'officer-injured',
  fields: {
    ship: Id,
    officer: Id,
    damage: Figure,
    strength: Figure,
    injury: Injury,
    health: Health,
    now: Now,
  },
  tell({ ship, officer, damage, strength, injury, health }, say) {
    const name = officerName(say, ship, officer);
    const worse = injury !== 'nothing' && injury !== 'stunned' && health !== injury;
    return sentences(
      `Damage ${say.roll('damage', damage)} against strength ${say.roll('strength', strength)}.`,
      injury === 'nothing' && `${name} takes no harm.`,
      injury === 'stunned' &&
        `${name} is stunned, and rolls 1D less until the end of round ${say.before.round + 1}.`,
      injury === health && `${name} is ${spaced(health)}.`,
      worse && `With earlier injuries, ${name} is ${spaced(health)}.`,
    );
  },
});

/** A resistance pool, so no penalty touches it. */
function strengthRoll(actor: Actor, officer: Officer): ShipRoll {
  const parts = ownCode(
    actor.ship,
    officer,
    'strength',
    officer.attributes.strength ?? USUAL_STRENGTH,
  );
  return atLeastOneDie(poolRoll(actor, 'strength', parts, officer));
}

export const Injure = order({
  do: 'injure',
  summary: 'Roll damage against a character',
  givenBy: 'gm',
  fields: { ship: Id, officer: Id, damage: DieCode, characterPoints: CREW_FIELDS.characterPoints },
  rolls: () => ['damage', ...withPointNames('strength')],
  unadjustable: ['strength-points'],
  check(battle, order) {
    const ship = shipIn(battle, order.ship);
    const officer = officerNamed(ship, order.officer);
    if (ship.status === 'withdrawn')
      refuse(RULE, `${ship.spec.name} has left the battle, with ${officer.name} aboard`);
    if (sheetOfOfficer(ship, officer.id).health === 'killed')
      refuse(RULE, `${officer.name} is dead`);

    const actor = { battle, ship, order };
    const blow = atLeastOneDie(poolRoll(actor, 'damage', part('injury', order.damage)));
    const strength = strengthRoll(actor, officer);
    checkSpending([strength], order);
    return {
      rolls: () => [blow.request, ...rollsOf(strength, { needs: 0, against: { roll: 'damage' } })],
      play: () => injure(officer.id, blow, strength, battle.round),
    };
  },
  tell: ({ ship, officer, damage }, say) =>
    `${officerName(say, ship, officer)}, aboard ${say.name(ship)}, faces ${damage} of damage.`,
  headline({ ship, officer }, say) {
    const name = officerName(say, ship, officer);
    const { injury, health } = say.outcome(Injured) ?? {};
    if (!health) return headline(`${name} is in danger`);
    if (injury === 'nothing') return headline(`${name} takes no harm`);
    return headline(`${name} is ${injury === 'stunned' ? injury : spaced(health)}`, 'hit');
  },
});

function* injure(
  officer: string,
  blow: ShipRoll,
  resisting: ShipRoll,

  round: number,
): Procedure {
  const damage = yield* settleWildDie(blow);
  const strength = yield* makeRoll(withDifficulty(resisting, damage));
  const ship = yield* current(resisting.ship);
  const injury = MARGINS.find(([least]) => damage - strength >= least)?.[1] ?? 'nothing';
  const health = healthAfter(sheetOfOfficer(ship, officer).health, injury);
  const change = changeOfficer(ship, officer, {
    health,
    exposedTo: null,
    ...(injury === 'stunned' && { stunnedUntil: round + 1 }),
  });
  yield* alter(RULE, Injured, ship, change, { officer, damage, strength, injury, health });
}
