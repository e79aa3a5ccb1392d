import * as z from 'zod';
import { formatPool, type Part } from '../../dice/pool';
import { Figure, Id, type Infer } from '../../schema/values';
import type { PossibleRoll } from '../../rules/order-kind';
import { ask, conclude, type Procedure } from '../../rules/procedure';
import { listed } from '../../base/words';
import { reaction } from '../../schema/rights';
import {
  bestAttackSkill,
  bonus,
  type Check,
  checkOf,
  rollCheck,
  needing,
  type RollContext,
  skillOf,
} from './checks';
import { actionsLeft, type Actor, isHelpless, pilotOf, vitalsOf, withVitals } from './crew';
import type { Shot } from './damage';
import { alter } from './derive';
import { isDown } from './modules';
import { SheetChange, outcome, type Ship } from './sheet';

/** d10.dodge, d10.intercept and common.reaction: what a target does about a shot that would hit. */

const Defence = z.enum(['dodge', 'point-defence']);
export type Defence = Infer<typeof Defence>;

export const Defend = reaction(z.enum([...Defence.options, 'none']), {
  label: 'When attacked',
  options: [
    { value: 'dodge', label: 'Always dodge' },
    { value: 'point-defence', label: 'Always use point defence' },
    { value: 'none', label: 'Never defend' },
  ],
}).optional();
type Defend = Infer<typeof Defend>;

/** A dodge has to exceed the attack's total, and an interception only to meet it. */
const MARGIN = { dodge: 1, 'point-defence': 0 };

export const needsAgainst = (defence: Defence, attack: number): number => attack + MARGIN[defence];

const Obstacle = z.enum(['helpless', 'not-interceptable', 'no-point-defence', 'no-defence']);
type Obstacle = Infer<typeof Obstacle>;

export const DefenceResolved = outcome({
  type: 'defence-resolved',
  /** `ship` attacks, and `target` defends. */
  fields: {
    ship: Id,
    target: Id,
    defence: Defence,
    total: Figure,
    attack: Figure,
    success: z.boolean(),
  },
  tell({ target, defence, total, attack, success }, say) {
    const name = say.name(target);
    const rolled = `${say.roll(defence === 'dodge' ? 'dodge' : 'intercept', total)} against ${attack}`;
    return defence === 'dodge'
      ? `${name} ${success ? 'dodges it' : 'fails to dodge'}, ${rolled}.`
      : `The point defence of ${name} ${success ? 'catches' : 'misses'} it, ${rolled}.`;
  },
});

const NO_DEFENCE_WORDS: Readonly<Record<Obstacle | 'declined', string>> = {
  declined: 'makes no defence',
  helpless: 'is helpless, and can make no defence',
  'not-interceptable': 'cannot intercept a shot of that kind',
  'no-point-defence': 'has no point defence that works',
  'no-defence': 'gets no defence against that',
};

export const NoDefence = outcome({
  type: 'defence-missed',
  /** `target` is a vessel, or a missile in flight. */
  fields: { ship: Id, target: Id, because: z.enum([...Obstacle.options, 'declined']) },
  tell: ({ target, because }, say) => `${say.name(target)} ${NO_DEFENCE_WORDS[because]}.`,
});

export const DodgeUsed = outcome({
  type: 'dodge-used',
  fields: { ship: Id, cost: z.enum(['reaction', 'action', 'penalty']), now: SheetChange },
  tell({ cost, now: { lateDodges = 0 } }) {
    if (cost === 'reaction') return '';
    const price = cost === 'action' ? 'costs an action' : `is at -${2 * lateDodges}`;
    return `A further dodge ${price}.`;
  },
});

function dodgeCost(ship: Ship): 'reaction' | 'action' | 'penalty' {
  if (ship.dodges === 0) return 'reaction';
  return actionsLeft(pilotOf(ship)) > 0 ? 'action' : 'penalty';
}

/** The modifier on the vessel's next dodge in this round. */
export const dodgePenalty = (ship: Ship): number =>
  dodgeCost(ship) === 'penalty' ? -2 * (ship.lateDodges + 1) : 0;

function useDodge(ship: Ship): Procedure {
  const [pilot, cost] = [pilotOf(ship), dodgeCost(ship)];
  const change = {
    dodges: ship.dodges + 1,
    ...(cost === 'action' && withVitals(pilot, { acted: vitalsOf(pilot).acted + 1 })),
    ...(cost === 'penalty' && { lateDodges: ship.lateDodges + 1 }),
  };
  return alter('d10.dodge', DodgeUsed, ship, change, { cost });
}

/** Why the target of a shot cannot make this defence, if it cannot. */
function obstacleTo(defence: Defence, { weapon, target }: Shot): Obstacle | undefined {
  if (isHelpless(target)) return 'helpless';
  if (defence === 'dodge') return undefined;
  if (!weapon.missile && !weapon.interceptable) return 'not-interceptable';
  const armed = target.spec.weapons.some(
    ({ id, kind }) => kind === 'point-defence' && !isDown(target, id),
  );
  return armed ? undefined : 'no-point-defence';
}

/** What the pilot adds to the check die in a defence. */
export function defenceParts(pilot: Actor, defence: Defence): Part[] {
  if (defence === 'point-defence') return [bestAttackSkill(pilot)];
  const { ship } = pilot;
  return [
    skillOf(pilot, 'piloting'),
    ...bonus('speed', ship.speed),
    ...bonus('late-dodge', dodgePenalty(ship)),
  ];
}

/** The defences open to the target of a shot, and the one that the order names, if any. */
export interface DefenceOptions {
  readonly shot: Shot;
  readonly named: Defend;
  readonly possible: readonly Defence[];
  readonly checks: Readonly<Record<Defence, Check>>;
}

export function defenceOptionsOf(context: RollContext, shot: Shot, named: Defend): DefenceOptions {
  const pilot = pilotOf(shot.target);
  const checks = {
    dodge: checkOf(context, 'dodge', pilot, defenceParts(pilot, 'dodge')),
    'point-defence': checkOf(context, 'intercept', pilot, defenceParts(pilot, 'point-defence')),
  };
  const possible = Defence.options.filter((defence) => !obstacleTo(defence, shot));
  return { shot, named, possible, checks };
}

/** The defence rolls that may come up. */
export function defenceRolls(
  { named, possible, checks }: DefenceOptions,
  asked: boolean,
): PossibleRoll[] {
  return possible
    .filter((defence) => (named === undefined ? asked : named === defence))
    .map((defence) => ({
      ...checks[defence].request,
      needs: MARGIN[defence],
      against: { roll: 'attack' },
    }));
}

/** A missile's attack has no DC, so its chance to hit is reckoned against the defence that the order names. */
export function againstDefence(
  attack: PossibleRoll,
  { named, possible, checks }: DefenceOptions,
): PossibleRoll {
  const defence = possible.find((defence) => defence === named);
  if (!defence) return attack;
  return { ...attack, needs: 1 - MARGIN[defence], against: { roll: checks[defence].request.name } };
}

/** Lets the target defend against an attack of this total. Gives the defence that saved it, if one did. */
export function* defend(defences: DefenceOptions, attack: number): Procedure<Defence | undefined> {
  const { shot, checks } = defences;
  const parties = { ship: shot.ship.id, target: shot.target.id };
  const defence = defences.named ?? (yield* askDefence(defences, attack));
  const obstacle = obstacleTo(defence === 'none' ? 'dodge' : defence, shot);
  if (defence === 'none' || obstacle) {
    yield* conclude('common.reaction', NoDefence, { because: obstacle ?? 'declined', ...parties });
    return undefined;
  }

  if (defence === 'dodge') yield* useDodge(shot.target);
  const needs = needsAgainst(defence, attack);
  const total = yield* rollCheck(needing(checks[defence], needs));
  const success = total >= needs;
  const rule = defence === 'dodge' ? 'd10.dodge' : 'd10.intercept';
  yield* conclude(rule, DefenceResolved, { defence, total, attack, success, ...parties });
  return success ? defence : undefined;
}

function* askDefence(defences: DefenceOptions, attack: number): Procedure<Defence | 'none'> {
  const { possible, checks } = defences;
  const { target } = defences.shot;
  if (possible.length === 0) return 'none';
  const ways = possible.map((defence) => {
    const verb = defence === 'dodge' ? 'dodge' : 'use point defence';
    const cost = defence === 'dodge' && dodgeCost(target) === 'action' ? ', for an action' : '';
    const pool = formatPool(checks[defence].request);
    return `${verb} (${pool}, needing ${needsAgainst(defence, attack)}${cost})`;
  });
  return yield* ask<Defence | 'none'>({
    name: 'defend',
    ship: target.id,
    person: pilotOf(target).member.id,
    prompt: `Does ${target.spec.name} ${listed(ways, 'or')}?`,
    options: [...possible, 'none'],
    fallback: 'none',
    stakes: { total: attack },
  });
}

/** Says so if an order names a defence against something that allows none. */
export function* denyDefence(ship: Ship, target: string, named: Defend): Procedure {
  if (named === undefined || named === 'none') return;
  yield* conclude('common.reaction', NoDefence, { ship: ship.id, target, because: 'no-defence' });
}
