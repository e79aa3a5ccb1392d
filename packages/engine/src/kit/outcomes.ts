import * as z from 'zod';
import type { Order } from '../events/order';
import { type BattleState, patched, type Ship, shipIn } from '../rules/battle';
import { CheckResolved } from '../rules/common-outcomes';
import type { Game } from '../rules/game';
import { type Headline, headline } from '../rules/headline';
import type { Attack } from '../rules/narration';
import { type OutcomeKind, outcomesOf } from '../rules/outcome-kind';
import { conclude, currentBattle, type Procedure } from '../rules/procedure';
import type { Voice } from '../rules/voice';
import { Id } from '../schema/values';
import { changesInWords, orderInWords } from './plain-words';
import { forEachKind } from './schemas';

/** The only outcomes that a game from a file adds. They need no rules, so its logs replay without it. */

const outcome = outcomesOf<BattleState>();
const now = z.looseObject({});

export const ShipChanged = outcome({
  type: 'ship-changed',
  fields: { ship: Id, now, harm: z.number().positive().optional() },
  tell({ ship, now }, say) {
    const changes = changesInWords(say.ship(ship), now).join(', ');
    return changes && `${say.name(ship)}: ${changes}.`;
  },
  harm: ({ harm = 0 }) => harm,
});

/** A ship has used an action. If that was an attack, this says on whom and how it went. */
export const ShipActed = outcome({
  type: 'ship-acted',
  fields: { ship: Id, now, target: Id.optional(), hit: z.boolean().optional() },
});

/** The two outcomes, taking only what fits this sheet. */
export const outcomesFor = (sheet: Game['sheet']): OutcomeKind[] =>
  [ShipChanged, ShipActed].map((kind) => ({
    ...kind,
    schema: (kind.schema as z.ZodObject).extend({
      now: forEachKind(sheet, (one) => one.partial()),
    }),
  }));

/** Changes a ship's sheet, with all that follows from the change, and gives back the ship. */
export function* changeShip(
  { derive, health }: Pick<Game, 'derive' | 'health'>,
  rule: string,
  id: string,
  change: object,
): Procedure<Ship> {
  const battle = yield* currentBattle();
  const before = shipIn(battle, id);
  const derived = derive(before, change, battle.round);
  const after = patched(before, derived);
  const now = Object.fromEntries(Object.entries(after).filter(([key]) => key in derived));
  const lost = health === undefined ? 0 : figureOn(before, health) - figureOn(after, health);
  yield* conclude(rule, ShipChanged, { ship: id, now, ...(lost > 0 && { harm: lost }) });
  return after;
}

export const figureOn = (sheet: object, key: string): number => Number(Reflect.get(sheet, key));

export function plainAttackIn(say: Voice): Attack | undefined {
  const { ship, target, hit = false } = say.outcome(ShipActed) ?? {};
  return ship === undefined || target === undefined ? undefined : { ship, target, hit };
}

/** The headline of any order, from what came of it. */
export function plainHeadline(order: Order, say: Voice, verb?: string): Headline {
  const changes = say.outcomes(ShipChanged);
  const attack = plainAttackIn(say);
  const success = attack?.hit ?? say.outcome(CheckResolved)?.success;
  const [good, bad] = attack ? (['hit', 'miss'] as const) : (['success', 'failure'] as const);
  const kill = changes.some(({ now }) => now.status === 'destroyed');
  const subject: unknown = attack?.target ?? Reflect.get(order, 'ship');
  return headline(
    orderInWords(order, (ship) => say.short(ship), verb),
    kill ? 'kill' : success === undefined ? 'plain' : success ? good : 'miss',
    success !== undefined && (success ? good : bad),
    ...changes.map(({ ship, now }) => {
      const words = changesInWords(say.ship(ship), now).join(', ');
      return words && ship !== subject ? `${say.short(ship)} ${words}` : words;
    }),
  );
}
