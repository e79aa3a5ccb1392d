import * as z from 'zod';
import { eventSchemas } from '../log/schema';
import { GAMES } from '../rule-sets';
import { versionsUpTo } from '../rules/rule-set';
import { battleFileSchema } from './battle-file';
import { LOG_ORDERS } from '../commands/log-orders';
import { schemaAsGiven } from '../commands/order-input';
import { hintsOf } from '../schema/input-hints';
import { Id, Text } from '../schema/values';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** JSON Schema for one line of a log, in any rule set. */
export function eventJsonSchema(games = GAMES): JsonSchema {
  const events = games.flatMap(versionsUpTo).flatMap((rules) => [...eventSchemas(rules).values()]);
  return { title: 'Broadside event', ...z.toJSONSchema(z.union(events), { reused: 'ref' }) };
}

/** JSON Schema for a battle file in its usual spelling. Broadside itself forgives more. */
export function battleFileJsonSchema(games = GAMES): JsonSchema {
  const files = games.map((rules) => {
    const orders = [...[...rules.orders.values()].map(schemaAsGiven), ...Object.values(LOG_ORDERS)];
    const bare = z.enum([...rules.orders.keys(), 'undo']);
    return battleFileSchema(rules, z.union([...orders, JOIN_RESERVE, bare]));
  });
  const ships = games.flatMap(({ spec }) => (spec instanceof z.ZodUnion ? spec.options : spec));
  const override: typeof loosen = (context) => {
    const { properties } = context.jsonSchema;
    if (properties && ships.includes(context.zodSchema)) properties.reserve = { type: 'boolean' };
    loosen(context);
  };
  return { title: 'Broadside battle file', ...z.toJSONSchema(z.union(files), { override }) };
}

const JOIN_RESERVE = z.strictObject({ do: z.literal('join'), ship: Id, why: Text.optional() });

function loosen({
  zodSchema,
  jsonSchema,
}: {
  zodSchema: z.core.$ZodType;
  jsonSchema: JsonSchema;
}): void {
  if (zodSchema instanceof z.ZodObject && jsonSchema.required) {
    const shape: z.ZodRawShape = zodSchema.shape;
    jsonSchema.required = jsonSchema.required.filter(
      (key) => shape[key] && hintsOf(shape[key]).fallback === undefined,
    );
  }
  // Where there is a list, one entry on its own will do; and any text may look like a number.
  const usual =
    jsonSchema.type === 'array'
      ? jsonSchema.items
      : jsonSchema.type === 'string' && !jsonSchema.enum && !jsonSchema.const && { type: 'number' };
  const others = [hintsOf(zodSchema).also, usual].filter((other) => typeof other === 'object');
  if (others.length === 0 || jsonSchema.anyOf?.includes(others[0] as JsonSchema)) return;

  const strict = { ...jsonSchema };
  for (const key of Object.keys(jsonSchema)) Reflect.deleteProperty(jsonSchema, key);
  jsonSchema.anyOf = [strict, ...(others as JsonSchema[])];
}

/** One schema that takes either. */
export function jsonSchema(games = GAMES): JsonSchema {
  const { $schema, $defs, ...event } = eventJsonSchema(games);
  const battleFile = { ...battleFileJsonSchema(games), $schema: undefined };
  const anyOf = [{ $ref: '#/$defs/battleFile' }, { $ref: '#/$defs/event' }];
  return {
    $schema,
    title: 'A Broadside battle file or event',
    anyOf,
    $defs: { battleFile, event, ...$defs },
  };
}
