import * as z from 'zod';
import { sameJson } from '../base/hash';
import { memoised } from '../base/memoised';
import { causesOf } from '../base/result';
import { type Sheet, type Spec, Status } from '../events/ship';
import { patched, type Ship } from '../rules/battle';
import { labelOf } from '../rules/field-spec';
import type { Game } from '../rules/game';
import { SPEC_FIELDS } from '../rules/spec-fields';
import { forgive } from '../schema/forgive';
import { fault } from './fault';
import { figureOn } from './outcomes';
import { linesOf, ownValues } from './plain-words';
import { strictFields, UsedIn } from './schemas';

type Values = Readonly<Record<string, unknown>>;

/** What a plain game says of its ships. */
export interface PlainShips {
  readonly ship?: z.ZodObject | undefined;
  readonly sheet?: z.ZodObject | undefined;
  readonly health?: string | undefined;
  readonly sheetOf?: ((spec: Spec) => Values) | undefined;
}

/** The game's own values on a new sheet: from `sheetOf`, the definition's key of that name, or a default. */
export function startingValues(
  { sheet, sheetOf }: PlainShips,
  file: string,
): (spec: Spec) => Values {
  const schema = z.strictObject(strictFields(sheet?.shape ?? {}));
  return (spec) => {
    const named = Object.entries(spec).filter(([key]) => key in schema.shape);
    const read = forgive(schema, { ...Object.fromEntries(named), ...sheetOf?.(spec) });
    if (read.ok) return read.value;
    const causes = causesOf(read.problems);
    return fault(
      `${file}: sheet`,
      `${causes}. Each value starts from its default, from the ship's key of that name, or from "sheetOf"`,
    );
  };
}

/** What a ruling may set, and what a ship may `start` with. */
export function settingOf({ sheet }: PlainShips): z.ZodObject {
  const fields = Object.entries(strictFields(sheet?.shape ?? {})).map(
    ([key, field]) => [key, field instanceof z.ZodObject ? field.partial() : field] as const,
  );
  return z.strictObject({ ...Object.fromEntries(fields), status: Status }).partial();
}

type ShipMembers =
  | 'spec'
  | 'sheet'
  | 'sheetOf'
  | 'derive'
  | 'healthOf'
  | 'sheetLines'
  | 'restorable'
  | 'carriedOver';

/** All that the engine needs to know of a plain game's ships, from their two schemas. */
export function shipMembers(ships: PlainShips, file: string): Pick<Game, ShipMembers> {
  const { health } = ships;
  const whole = memoised(startingValues(ships, file));

  function derive({ status }: Sheet, change: object): object {
    if (health === undefined || !(health in change)) return change;
    const left = figureOn(change, health);
    if (left <= 0)
      return { ...change, [health]: 0, ...(status !== 'destroyed' && { status: 'destroyed' }) };
    return status === 'destroyed' ? { status: 'active', ...change } : change;
  }
  const sheet = strictFields(ships.sheet?.shape ?? {});

  return {
    spec: z.strictObject({
      ...SPEC_FIELDS,
      ...strictFields(ships.ship?.shape ?? {}),
      start: settingOf(ships).optional(),
    }),
    sheet: z.strictObject({ ...sheet, status: Status, usedIn: UsedIn }),
    sheetOf(spec) {
      const fresh: Sheet = { ...whole(spec), status: 'active', ...{ usedIn: {} } };
      return patched(fresh, derive(fresh, (spec as { start?: object }).start ?? {}));
    },
    derive,
    healthOf(ship) {
      if (ship.status === 'destroyed' || ship.status === 'disabled') return 0;
      return health === undefined
        ? 1
        : Math.min(1, figureOn(ship, health) / figureOn(whole(ship.spec), health) || 0);
    },
    sheetLines(ship) {
      // In the order of the schema, since a log sorts its keys.
      const values = Object.fromEntries(
        Object.keys(sheet).map((key) => [key, ownValues(ship)[key]]),
      );
      if (health === undefined) return linesOf(values);
      return linesOf({
        ...values,
        [health]: `${figureOn(ship, health)} of ${figureOn(whole(ship.spec), health)}`,
      });
    },
    restorable: Object.fromEntries(Object.keys(sheet).map((key) => [key, labelOf(key)])),
    carriedOver(ship: Ship, restore) {
      const kept = Object.entries(ownValues(ship)).filter(
        ([key, value]) => !restore.includes(key) && !sameJson(value, whole(ship.spec)[key]),
      );
      return { ...ship.spec, ...{ start: kept.length > 0 ? Object.fromEntries(kept) : undefined } };
    },
  };
}
