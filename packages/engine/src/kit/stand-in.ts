import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { reject } from '../base/result';
import { COMMON_FIELDS } from '../events/order';
import { Status } from '../events/ship';
import { type RuleSet, whyMissing } from '../rules/rule-set';
import { SPEC_FIELDS } from '../rules/spec-fields';
import { nestsWithin } from '../schema/input-hints';
import { Id } from '../schema/values';
import { defineGame, definitionOf } from './define-game';
import { outcomesFor } from './outcomes';
import { endRound, initiative } from './plain-rounds';
import { forEachKind } from './schemas';

const Anything = z
  .unknown()
  .refine((value) => nestsWithin(LIMITS.nesting, value), 'this is nested too deeply');
const open = <S extends z.ZodRawShape>(
  shape: S,
): z.ZodObject<S, z.core.$catchall<typeof Anything>> => z.object(shape).catchall(Anything);

/**
 * Stands in for a game whose file was not handed in. Outcomes are data, so it replays the log, in the
 * words of the game that it extends, if any, or else in plain ones. It plays no order.
 */
export function standIn(id: string, version: number, base?: RuleSet): RuleSet {
  const refused = (): never => reject(whyMissing({ id, version }));
  // A sheet is laid over its ship, so it must not bring an id or a definition of its own.
  const absent = { id: z.never().optional(), spec: z.never().optional() };
  const sheet = forEachKind(base?.sheet ?? z.object({ status: Status }), (kind) =>
    open({ ...kind.shape, ...absent }),
  );
  const usual = base
    ? definitionOf(base)
    : {
        spec: open(SPEC_FIELDS),
        options: open({}),
        orders: [endRound(''), initiative('', '', refused)],
        outcomes: [],
      };
  const rules = defineGame({
    ...usual,
    id,
    version,
    base,
    sheet,
    name: id,
    texts: [],
    sheetOf: refused,
    carriedOver: refused,
    outcomes: [...usual.outcomes, ...outcomesFor(sheet)],
    autopilot: { captain: refused, assumptions: refused },
  });
  return {
    ...rules,
    missing: true,
    orders: new Map([...rules.orders].map(([name, kind]) => [name, { ...kind, check: refused }])),
    shapes: { ...rules.shapes, order: open({ do: Id, ...COMMON_FIELDS }) },
  };
}
