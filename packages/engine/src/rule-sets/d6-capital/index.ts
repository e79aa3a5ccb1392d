import { defineGame } from '../../kit/define-game';
import type { OrderKind } from '../../rules/order-kind';
import type { OutcomeKind } from '../../rules/outcome-kind';
import type { RuleSet } from '../../rules/rule-set';
import { schemasOf } from '../../schema/versions';
import {
  ForcePoint,
  ForcePointSpent,
  Injure,
  Injured,
  PEOPLE,
  StationTaken,
  TakeStation,
} from './aboard';
import { CrewLost, Destroyed, HoldEnded, PenaltyChanged } from './aftermath';
import { AttackResolved, GunsFired } from './attack';
import { D6_AUTOPILOT } from './autopilot';
import { AxisRoll, Rolled } from './axis-roll';
import { Check, Command, Contest, ContestResolved, Initiative, PrioritiesSet } from './bridge';
import {
  ActionsDeclared,
  CraftHit,
  Declare,
  FuseBurned,
  SetShields,
  ShieldsSet,
  SystemDamaged,
  SystemRepaired,
} from './craft';
import { DamageResolved, DamageTaken } from './damage';
import { derive } from './derive';
import { withDutyChecked } from './duties';
import { Power, PowerMoved, ShieldsShifted, ShiftShields } from './engineering';
import { Evade, Evaded, ReactionMissed } from './evasion';
import { BeamResolved, BreakFree, Fire, Release, StruggleResolved, Tractor } from './fire';
import { FITNESS } from './fitness';
import { Move, Moved } from './flying';
import { FORMS } from './forms';
import { measureHarm } from './harm';
import { Hazard, TerrainCrossed } from './hazards';
import { Jump, JumpResolved, MishapRolled, Plot, Plotted } from './hyperspace';
import { Frozen, IonFaded, IonTaken, Unfrozen } from './ion';
import { NARRATION } from './narration';
import { TurnUsed } from './once-a-round';
import { PART_NAMES } from './pools';
import { BOARDING } from './readers/character';
import { Repair, Repaired } from './repair';
import { PointsSpent, WildOneSettled } from './rolling';
import { EndRound, Readied, ShieldsRegenerated } from './rounds';
import { carriedOver, Ruled, Ruling, withdraw, Withdrew } from './rulings';
import type { Battle } from './sheet';
import { healthOf, sheetLines, stateOf } from './sheets';
import { TEXTS } from './texts';
import { NEWEST, shapesOf } from './versions';

const GAME = {
  id: 'd6-capital',
  name: 'D6 starships',
  credit:
    'A gaming group’s house rules for capital ships in West End Games’ Star Wars D6, with the base game’s rules for fighters and freighters. The source is their page “Capital Ship Damage”.',
  partNames: PART_NAMES,
  adjustsInDice: true,
  texts: TEXTS,
  forms: FORMS,
  narration: NARRATION,
  autopilot: D6_AUTOPILOT,
  fitness: FITNESS,
  restorable: {
    shields: 'Shields',
    ion: 'Ion damage',
    ammo: 'Ammunition',
    hull: 'Hull and systems',
  },
  stock: async () => (await import('./stock')).STOCK,
  boarding: BOARDING,
  people: PEOPLE,
  derive,
  carriedOver,
  withdraw,
  stateOf,
  sheetLines,
  healthOf,
  measureHarm,
} as const;

function rulesOf(version: number): RuleSet<Battle> {
  const since = <K>(first: number, ...kinds: K[]): K[] => (version >= first ? kinds : []);
  /** In the order that a menu lists them. */
  const orders = [
    ...[Fire, Evade, Move, ...since<OrderKind>(2, Declare, SetShields)],
    ...[AxisRoll, ShiftShields, Power, Repair, Command],
    ...since<OrderKind>(2, Tractor, BreakFree, Release, Plot, Jump),
    ...since<OrderKind>(3, TakeStation, ForcePoint, Injure, Hazard, Contest),
    ...[Check, Initiative, EndRound, Ruling],
  ];
  const outcomes = [
    ...[WildOneSettled, PointsSpent, TurnUsed],
    ...[GunsFired, Evaded, ReactionMissed, AttackResolved],
    ...[DamageResolved, DamageTaken, IonTaken, PenaltyChanged, Destroyed],
    ...[Moved, Rolled, PrioritiesSet, ShieldsShifted, PowerMoved, Repaired],
    ...[IonFaded, Readied, Ruled, Withdrew],
    ...since<OutcomeKind>(2, ActionsDeclared, ShieldsSet, CraftHit, SystemDamaged, FuseBurned),
    ...since<OutcomeKind>(2, Frozen, Unfrozen, BeamResolved, StruggleResolved, HoldEnded),
    ...since<OutcomeKind>(2, Plotted, JumpResolved, MishapRolled, CrewLost, ShieldsRegenerated),
    ...since<OutcomeKind>(3, StationTaken, ForcePointSpent, Injured),
    ...since<OutcomeKind>(3, ContestResolved, TerrainCrossed, SystemRepaired),
  ];
  const at = schemasOf(version);
  return defineGame<Battle>({
    ...GAME,
    version,
    ...shapesOf(version),
    ...(version > 1 && { previous: rulesOf(version - 1) }),
    orders: orders.map((kind) => ({ ...withDutyChecked(kind), schema: at(kind.schema) })),
    outcomes: outcomes.map((kind) => ({ ...kind, schema: at(kind.schema) })),
  });
}

export const D6_CAPITAL = rulesOf(NEWEST);
