import { checkHeadline, headline } from '../../rules/headline';
import { own } from '../../schema/input-hints';
import { Figure, Id, Whole } from '../../schema/values';
import { refuse } from '../../base/result';
import { shipInPlay } from '../../rules/battle';
import { CheckResolved } from '../../rules/common-outcomes';
import { difficultyAdjustment } from '../../rules/order-kind';
import { conclude, type Procedure, sequence } from '../../rules/procedure';
import { counted, spaced } from '../../base/words';
import { gameMaster, player } from '../../schema/rights';
import { reportModuleChanges } from './aftermath';
import { type Check, checkOf, effortOn, rollCheck, needing, skillOf } from './checks';
import { ACTOR_FIELDS, actorOf, readyActor, useAction, whoActs } from './crew';
import { alter } from './derive';
import { whoInBrief } from './headlines';
import { moduleAt, moduleIn, placeName } from './modules';
import { SheetChange, order, outcome } from './sheet';
import { Place, Skill } from './terms';

/** d10.check and d10.repair: the crew's rolls that are not attacks. */

/** Makes a roll against what it `needs`, and gives its total. */
function* attemptCheck(rule: string, check: Check): Procedure<number> {
  const { name, ship, needs: difficulty } = check.request;
  const total = yield* rollCheck(check);
  const success = difficulty === undefined ? undefined : total >= difficulty;
  yield* conclude(rule, CheckResolved, { ship, roll: name, total, difficulty, success });
  return total;
}

export const AnyCheck = order({
  do: 'check',
  summary: 'Make any other roll',
  givenBy: 'player',
  fields: {
    ...ACTOR_FIELDS,
    skill: player(Skill).optional(),
    difficulty: gameMaster(Whole).optional(),
    effort: effortOn('check'),
  },
  rolls: () => ['check'],
  difficulty: true,
  check(battle, order) {
    const { skill, difficulty } = order;
    const actor = actorOf(shipInPlay(battle, order.ship), order.crew);
    if (order.why === undefined) refuse('d10.check', 'a check needs a "why"');
    if (difficulty === undefined && order.adjust?.difficulty)
      refuse('d10.check', 'this check has no difficulty to adjust');
    const check = needing(
      checkOf({ battle, order }, 'check', actor, skill ? [skillOf(actor, skill)] : []),
      difficulty === undefined ? undefined : difficulty + difficultyAdjustment(order),
    );
    return {
      rolls: () => [check.request],
      play: () => sequence(attemptCheck('d10.check', check)),
    };
  },
  tell: (order, say) =>
    `${whoActs(order, say)} makes a ${order.skill ? `${spaced(order.skill)} ` : ''}check.`,
  headline(order, say) {
    const deed = order.skill ? `rolls ${spaced(order.skill)}` : 'makes a check';
    return checkHeadline(`${whoInBrief(order, say)} ${deed}`, say);
  },
});

const REPAIR_DC = 10;

export const Repaired = outcome({
  type: 'module-repaired',
  fields: { ship: Id, module: Id, points: Figure, now: SheetChange },
  tell({ module, points, now }) {
    const hp = own(now.modules, module)?.hp ?? 0;
    return `${counted(points, 'hit point')} restored, ${hp - points} → ${hp}.`;
  },
});

export const Repair = order({
  do: 'repair',
  summary: 'Repair a module',
  givenBy: 'player',
  fields: { ...ACTOR_FIELDS, module: player(Place), effort: effortOn('repair') },
  rolls: () => ['repair'],
  difficulty: true,
  check(battle, order) {
    const { module } = order;
    const ship = shipInPlay(battle, order.ship);
    const { spec } = ship;
    if (ship.status !== 'active')
      refuse('d10.operable', `${spec.name} is disabled, and its crew can repair nothing`);
    const { hp, condition } = moduleIn('d10.repair', ship, module);
    const which = `the ${placeName(ship, module)} of ${spec.name}`;
    if (condition === 'destroyed') refuse('d10.repair', `${which} is destroyed, and past repair`);
    if (hp >= spec.moduleHp) refuse('d10.repair', `${which} is not damaged`);

    const actor = readyActor(ship, order);
    const difficulty = REPAIR_DC + difficultyAdjustment(order);
    const rolled = checkOf({ battle, order }, 'repair', actor, [skillOf(actor, 'repair')]);
    const check = needing(rolled, difficulty);
    return {
      rolls: () => [check.request],
      play: () => sequence(useAction(actor), mend(check, module, hp)),
    };
  },
  tell: (order, say) =>
    `${whoActs(order, say)} works on the ${placeName(say.ship(order.ship), order.module)}.`,
  headline(order, say) {
    const text = `${whoInBrief(order, say)} works on its ${placeName(say.ship(order.ship), order.module)}`;
    const points = say.outcome(Repaired)?.points;
    if (points) return headline(text, 'success', `${counted(points, 'hit point')} restored`);
    const failed = say.outcome(CheckResolved)?.success === false;
    return failed ? headline(text, 'miss', 'nothing mended') : headline(text);
  },
});

function* mend(check: Check, module: string, hp: number): Procedure {
  const {
    ship,
    request: { needs = REPAIR_DC },
  } = check;
  const total = yield* attemptCheck('d10.repair', check);
  if (total < needs) return;
  const points = Math.min(1 + total - needs, ship.spec.moduleHp - hp);
  const change = { modules: { [module]: moduleAt(ship.spec, module, hp + points) } };
  yield* alter('d10.repair', Repaired, ship, change, { module, points });
  yield* reportModuleChanges(ship);
}
