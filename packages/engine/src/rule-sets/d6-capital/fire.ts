import * as z from 'zod';
import { Count, Id, Positive } from '../../log/values';
import { refuse } from '../../result';
import {
  type Circumstances,
  difficultyAdjustment,
  type OrderWith,
  type Plan,
  type Prospect,
} from '../../rules/order-kind';
import { conclude, current, type Procedure } from '../../rules/procedure';
import { AttackResolved, GunsFired, spendGuns, weaponName } from './attack';
import { checkJoining, coordinationTest } from './coordination';
import { absorb, ionise, resolveDamage } from './damage';
import { difficultyAgainst, evasionTest, react } from './evasion';
import { type Battery, measuredRange, struckArc, train } from './guns';
import { type Actor, canRoll, needing, rollable, type Test } from './pools';
import {
  attemptTest,
  checkSpending,
  CREW_FIELDS,
  foreseenTotal,
  make,
  rollsOf,
  withPointNames,
} from './rolling';
import { type Battle, order, type Ship } from './sheet';
import { attackTest, type Shot, shotOf } from './shot';
import { Arc, inDice, Range } from './terms';

const AIM = { weapon: Id, guns: Positive.optional(), from: Arc.optional() };

const FIELDS = {
  ...CREW_FIELDS,
  ...AIM,
  target: Id,
  arc: Arc.optional(),
  range: Range.optional(),
  evade: z.boolean().optional(),
  with: z
    .array(z.strictObject({ ship: Id, ...AIM }))
    .min(1)
    .max(3)
    .optional(),
  result: z
    .union([
      z.literal('miss'),
      z.strictObject({ points: Count }),
      z.strictObject({ ion: inDice(Count) }),
    ])
    .optional(),
};
type Fire = OrderWith<typeof FIELDS>;

export const Fire = order(FIELDS, {
  do: 'fire',
  summary: 'Fire a weapon',
  rolls: () => [...withPointNames('coordination', 'evasion', 'attack'), 'damage', 'resistance'],
  unadjustable: ['coordination-points', 'evasion-points', 'attack-points'],
  difficulty: true,
  check(battle, order, circumstances) {
    const leader = train(battle, order, order);
    const others = (order.with ?? []).map((aim) => train(battle, aim, order));
    const actor = { battle, ship: leader.ship, order };
    checkJoining(actor, leader, others);
    const salvo = { actor, order, leader, others, arc: order.arc ?? struckArc(leader) };
    return order.result === undefined
      ? rolledPlan(salvo, circumstances)
      : statedPlan(salvo, order.result);
  },
  tell({ ship, weapon, target, guns }, say) {
    const count = say.outcome(GunsFired)?.guns ?? guns ?? 'its';
    return `${say.name(ship)} fires ${count} ${weaponName(say.ship(ship), weapon)} at ${say.name(target)}.`;
  },
});

interface Salvo {
  readonly actor: Actor;
  readonly order: Fire;
  readonly leader: Battery;
  /** The batteries that join in if the coordination succeeds. */
  readonly others: readonly Battery[];
  readonly arc: Arc;
}

/** common.stated */
function statedPlan({ leader, others, arc }: Salvo, result: NonNullable<Fire['result']>): Plan {
  const { ship, target, weapon } = leader;
  if (result !== 'miss' && 'ion' in result !== (weapon.kind === 'ion')) {
    refuse(
      'common.stated',
      `the result of ${weapon.name} is "miss" or ${weapon.kind === 'ion' ? '{ion: N}' : '{points: N}'}`,
    );
  }
  return {
    *play() {
      yield* spendGuns([leader, ...others]);
      yield* conclude('common.stated', AttackResolved, {
        ship: ship.id,
        target: target.id,
        arc,
        hit: result !== 'miss',
      });
      if (result !== 'miss')
        yield* 'ion' in result ? ionise(target, result.ion) : absorb(target, arc, result.points);
    },
  };
}

function rolledPlan(salvo: Salvo, circumstances: Circumstances): Plan {
  const { actor, order, leader, others, arc } = salvo;
  const { battle } = actor;
  const rangeOf = (battery: Battery): Range => order.range ?? measuredRange(battery);

  const alone = shotOf(actor, leader, [], arc, rangeOf);
  rollable(alone.attack);
  for (const battery of others)
    rollable(attackTest({ battle, ship: battery.ship, order: {} }, battery, battery.guns));
  const together = others.length > 0 ? shotOf(actor, leader, others, arc, rangeOf) : alone;
  const coordination = others.length > 0 ? coordinationTest(actor, others.length) : undefined;
  const evasion = evasionTest({ battle, ship: leader.target, order: { adjust: order.adjust } });
  checkSpending(
    [alone.attack, evasion, ...(coordination ? [coordination] : [])],
    order.characterPoints,
  );

  const foreseen =
    coordination && foreseenTotal(coordination, order.characterPoints, circumstances);
  const leading = coordination ? rollsOf(coordination, order.characterPoints) : [];
  const awaits =
    coordination && foreseen === undefined ? leading.map(({ name }) => name) : undefined;
  const likely =
    foreseen !== undefined && foreseen < (coordination?.request.needs ?? 0) ? alone : together;
  const mayEvade =
    (order.evade ?? circumstances.asked) && !leader.target.evasion && canRoll(evasion);

  return {
    rolls: [
      ...leading,
      ...(mayEvade ? rollsOf(evasion, order.characterPoints) : []),
      ...prospects(salvo, likely, mayEvade, awaits),
    ],
    *play() {
      const joined =
        coordination &&
        (yield* attemptTest('d6.coordination', coordination, order.characterPoints));
      yield* shoot(salvo, joined ? together : alone, evasion);
    },
  };
}

function* shoot({ actor, order, leader, arc }: Salvo, shot: Shot, evasion: Test): Procedure {
  yield* spendGuns(shot.batteries);
  yield* react(evasion, order);

  const target = yield* current(leader.target);
  const difficulty = difficultyOf(actor.battle, order, target, shot.range);
  const total = yield* make(needing(shot.attack, difficulty), order.characterPoints);
  const hit = total >= difficulty;
  const roll = { range: shot.range, total, difficulty, evading: target.evasion !== null };
  yield* conclude('d6.attack', AttackResolved, {
    ship: leader.ship.id,
    target: target.id,
    arc,
    hit,
    roll,
  });
  if (hit) yield* resolveDamage(leader.weapon, arc, shot.damage, shot.resistance);
}

function difficultyOf({ options }: Battle, order: Fire, target: Ship, range: Range): number {
  return (
    difficultyAgainst(options, target.evasion, options.difficulties[range]) +
    difficultyAdjustment(order)
  );
}

function prospects(
  { actor: { battle }, order, leader }: Salvo,
  shot: Shot,
  mayEvade: boolean,
  awaits?: string[],
): Prospect[] {
  const { difficulties, evasion: option } = battle.options;
  const [attack, ...points] = rollsOf(shot.attack, order.characterPoints) as [
    Prospect,
    ...Prospect[],
  ];
  const aimed =
    mayEvade && order.evade
      ? {
          needs: difficultyAdjustment(order),
          against: {
            roll: 'evasion',
            ...(option === 'higher' && { atLeast: difficulties[shot.range] }),
          },
        }
      : { needs: difficultyOf(battle, order, leader.target, shot.range) };
  return [
    { ...attack, ...aimed, awaits },
    ...points,
    { ...shot.damage.request, awaits },
    shot.resistance.request,
  ];
}
