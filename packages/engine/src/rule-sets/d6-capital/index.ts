import { defineRuleSet } from '../../rules/rule-set';
import { AttackResolved, GunsFired } from './attack';
import { Check, Command, Initiative, PrioritiesSet } from './bridge';
import { DamageResolved, DamageTaken, Destroyed, IonTaken, PenaltyChanged } from './damage';
import { Power, PowerMoved, ShieldsShifted, ShiftShields } from './engineering';
import { Evade, Evaded, ReactionMissed } from './evasion';
import { Fire } from './fire';
import { AxisRoll, Move, Moved, Rolled } from './flying';
import { FORMS } from './forms';
import { TurnUsed } from './once-a-round';
import { PART_NAMES } from './pools';
import { Repair, Repaired } from './repair';
import { PointsSpent, WildOneSettled } from './rolling';
import { EndRound, IonFaded, Readied } from './rounds';
import { Ruled, Ruling, withdraw, Withdrew } from './ruling';
import { sheetOf, startOf } from './setting';
import { type Battle, Sheet } from './sheet';
import { Options, Spec } from './spec';
import { sheetLines, stateOf } from './summary';
import { TEXTS } from './texts';

export const D6_CAPITAL = defineRuleSet<Battle>(
  {
    id: 'd6-capital',
    name: 'D6 capital ships',
    version: 1,
    credit:
      'A gaming group’s house rules for capital ships in West End Games’ Star Wars D6. The source is their page “Capital Ship Damage”.',
    texts: TEXTS,
    partNames: PART_NAMES,
    bareNumber: 'total',
    adjustsInDice: true,
    harmUnit: 'point',
    options: Options,
    spec: Spec,
    sheet: Sheet,
    emptyField: {},
    forms: FORMS,
    sheetOf,
    startOf,
    withdraw,
    stateOf,
    sheetLines,
    healthOf: ({ hull }) => hull.points / hull.max,
  },
  {
    orders: [
      Fire,
      Evade,
      Move,
      AxisRoll,
      ShiftShields,
      Power,
      Repair,
      Command,
      Check,
      Initiative,
      EndRound,
      Ruling,
    ],
    outcomes: [
      ...[WildOneSettled, PointsSpent, TurnUsed],
      ...[GunsFired, Evaded, ReactionMissed, AttackResolved],
      ...[DamageResolved, DamageTaken, IonTaken, PenaltyChanged, Destroyed],
      ...[Moved, Rolled, PrioritiesSet, ShieldsShifted, PowerMoved, Repaired],
      ...[IonFaded, Readied, Ruled, Withdrew],
    ],
  },
);
