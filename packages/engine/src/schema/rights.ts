import * as z from 'zod';
import type { Path } from '../base/result';
import {
  hintsOf,
  isList,
  isMapping,
  own,
  type Right,
  type Standing,
  withHints,
} from './input-hints';

/** common.seats: each field of an order says who may state it. One that does not is the game master's. */

const marked = <S extends z.ZodType>(schema: S, right: Right): S => withHints(schema, { right });

/** Whoever may give the order may state it. The fields inside it each say for themselves. */
export const player = <S extends z.ZodType>(schema: S): S => marked(schema, { is: 'player' });

/** A player's within a limit. `excess` says in words how an order goes past it, which only the game master may. */
export const playerWithin = <S extends z.ZodType>(
  schema: S,
  excess: (battle: never, order: never) => string | undefined,
): S => marked(schema, { is: 'player', excess });

export const gameMaster = <S extends z.ZodType>(schema: S): S => marked(schema, { is: 'gm' });

/** The game master's word in place of the order's dice. */
export const statedResult = <S extends z.ZodType>(schema: S): S => marked(schema, { is: 'result' });

/** The id of a ship that acts, which a player must hold. */
export const ownShip = <S extends z.ZodType>(schema: S): S => marked(schema, { is: 'ship' });

/**
 * A player's only where the map is silent, which `read` says by giving undefined. It is handed the
 * order with, for a field in a list, the keys of that entry laid over it.
 */
export const measured = <S extends z.ZodType>(
  schema: S,
  read: Extract<Right, { is: 'measured' }>['read'],
): S => marked(schema, { is: 'measured', read });

/** Answers in advance what the order would ask of the ship that it is aimed at. */
export const reaction = <S extends z.ZodType>(schema: S, standing: Standing): S =>
  marked(schema, { is: 'reaction', standing });

/** Points by the name of a roll, each for whoever makes that roll to spend. */
export const spending = <S extends z.ZodType>(schema: S, standing: Standing): S =>
  marked(schema, { is: 'spending', standing });

/** What a field declares, if anything. */
export function rightOf(schema: z.core.$ZodType): Right | undefined {
  const inner = schema instanceof z.ZodOptional ? rightOf(schema.unwrap()) : undefined;
  return hintsOf(schema).right ?? inner;
}

/** The named fields directly inside a value, whatever list or union they are wrapped in. */
export function fieldsIn(schema: z.core.$ZodType): z.ZodRawShape {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable)
    return fieldsIn(schema.unwrap());
  if (schema instanceof z.ZodArray) return fieldsIn(schema.element);
  const options = schema instanceof z.ZodUnion ? schema.options : [];
  return Object.fromEntries(options.flatMap((option) => Object.entries(fieldsIn(option))));
}

/** One thing that an order states. */
export interface Statement {
  readonly path: Path;
  readonly value: unknown;
  readonly right: Right;
  /** The order, with the keys of the entries around the field laid over it. */
  readonly context: object;
}

/** All that a value states, outer fields first. Only a player's field is looked into. */
export function statementsIn(
  schema: z.core.$ZodType,
  stated: unknown,
  at: Path = [],
  around: object = {},
): Statement[] {
  if (isList(stated))
    return stated.flatMap((entry, index) => statementsIn(schema, entry, [...at, index], around));
  if (!isMapping(stated)) return [];
  const [fields, context] = [fieldsIn(schema), { ...around, ...stated }];
  return Object.entries(stated).flatMap(([key, value]) => {
    const field = own(fields, key);
    if (!field || value === undefined) return [];
    const [path, right] = [[...at, key], rightOf(field) ?? ({ is: 'gm' } as const)];
    const inside = right.is === 'player' ? statementsIn(field, value, path, context) : [];
    return [{ path, value, right, context }, ...inside];
  });
}
