import * as z from 'zod';
import { spaced } from '../base/words';
import type { Sheet, Spec } from '../events/ship';
import type { Ship } from '../rules/battle';
import { only } from '../rules/disclosure';
import type { RuleSet } from '../rules/rule-set';
import { strictFields, forEachKind, strict, UsedIn } from './schemas';
import { definitionOf, type GameDefinition } from './define-game';
import { outcomesFor } from './outcomes';
import { type PlainOrder, ruleIdOf } from './plain-order';
import { endRound, initiative, ruling, RULING_FORM } from './plain-rounds';
import { type PlainShips, settingOf, shipMembers, startingValues } from './plain-sheet';
import { linesOf } from './plain-words';
import { ruleTextOf, withOrders } from './with-orders';

/** The members of a game that a file may write as the built-in games do. */
const REPLACEABLE = [
  'name',
  'credit',
  'sheetLines',
  'stateOf',
  'healthOf',
  'readers',
  'forms',
  'narration',
  'autopilot',
  'fitness',
] as const;
export type Replaceable = (typeof REPLACEABLE)[number];

export interface HouseRules
  extends
    Pick<GameDefinition, 'id' | 'version' | 'name' | 'credit'>,
    Pick<PlainShips, 'sheet' | 'sheetOf'> {
  readonly orders: Readonly<Record<string, PlainOrder>>;
}

export interface PlainGame extends HouseRules, PlainShips, Pick<GameDefinition, Replaceable> {
  readonly options?: z.ZodObject;
  /** The dice that a ship throws for it. */
  readonly initiative?: (ship: Ship) => string;
}

/** A whole game from its schemas and its plain orders. */
export function plainGame(game: PlainGame, file: string): RuleSet {
  const { id, version, health, options = z.object({}) } = game;
  const ships = { ...shipMembers(game, file), health };
  const definition: GameDefinition = {
    id,
    version,
    ...ships,
    options: strict(options) as z.ZodObject,
    harmUnit: health === undefined ? 'point' : `${spaced(health)} point`,
    orders: [
      initiative(
        ruleIdOf(id, 'initiative'),
        `${file}: initiative`,
        game.initiative ?? (() => 'd6'),
      ),
      endRound(ruleIdOf(id, 'end-round')),
      ruling(ships, settingOf(game)),
    ],
    outcomes: outcomesFor(ships.sheet),
    texts: [
      ruleTextOf(id, 'initiative', 'Each active ship rolls, and the highest acts first.'),
      ruleTextOf(id, 'end-round', 'The next round begins, and every ship may act again.'),
    ],
    ...only(game, REPLACEABLE),
    forms: { ...game.forms, orders: { ruling: RULING_FORM, ...game.forms?.orders } },
  } as GameDefinition;
  return withOrders(definition, game.orders, file);
}

/** House rules: a game with further values on its sheets, and with orders added or changed. */
export function extended(base: RuleSet, house: HouseRules, file: string): RuleSet {
  const {
    id,
    version,
    name = `${base.name} with house rules`,
    credit = `House rules for ${base.name}.`,
  } = house;
  const added = strictFields(house.sheet?.shape ?? {});
  const keys = Object.keys(added);
  const valuesOf = startingValues(house, file);
  const sheet = forEachKind(base.sheet, (kind) => kind.extend({ ...added, usedIn: UsedIn }));
  const usual = definitionOf(base);
  const definition: GameDefinition = {
    ...usual,
    id,
    version,
    name,
    credit,
    base,
    sheet,
    sheetOf: (spec: Spec): Sheet => ({
      ...base.sheetOf(spec),
      ...valuesOf(spec),
      ...{ usedIn: {} },
    }),
    stateOf: (ship) => ({ ...base.stateOf(ship), ...only(ship, keys) }),
    sheetLines: (ship, battle) => [...base.sheetLines(ship, battle), ...linesOf(only(ship, keys))],
    texts: [],
    outcomes: [...usual.outcomes, ...outcomesFor(sheet)],
  };
  return withOrders(definition, house.orders, file);
}
