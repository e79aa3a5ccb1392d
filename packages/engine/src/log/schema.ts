import * as z from 'zod';
import { inPlainWords } from '../schema/issues';
import { isMapping } from '../schema/input-hints';
import { memoised } from '../base/memoised';
import { deepFreeze } from '../base/freeze';
import { reject } from '../base/result';
import type { RuleSet } from '../rules/rule-set';
import { quoted } from '../base/words';
import { type LogEvent, sharedEvents } from '../events/events';
import { Digest, Name, Seq } from '../schema/values';

const CAUSED = new Set(['dice-rolled', 'choice-made', 'cut-asked']);

function envelope(type: string, data: z.ZodType, caused: boolean): [string, z.ZodObject] {
  const schema = z.strictObject({
    seq: Seq,
    type: z.literal(type),
    data,
    ...(caused && { cause: Seq }),
    by: Name.optional(),
    at: z.iso.datetime().optional(),
    hash: Digest,
  });
  return [type, schema];
}

/** The whole schema of each event that a log of this rule set may hold, by type. */
export function eventSchemas(rules: RuleSet): Map<string, z.ZodObject> {
  const shared = Object.entries(sharedEvents(rules.shapes));
  return new Map([
    ...shared.map(([type, data]) => envelope(type, data, CAUSED.has(type))),
    ...[...rules.outcomes].map(([type, { schema }]) => envelope(type, schema, true)),
  ]);
}

type Validator = (value: unknown) => LogEvent;
const validatorOf = memoised(validatorFor);

/** Gives back the same value as a frozen event, or rejects it. */
export function validateEvent(rules: RuleSet, value: unknown): LogEvent {
  return validatorOf(rules)(value);
}

interface Counted {
  schema: z.ZodObject;
  uses: number;
}

/** Compiling a schema pays for itself only once it has been used this often. */
const COMPILE_AFTER = 200;
/** Until then, zod is also kept from generating code for each object. */
const WITHOUT_CODEGEN = { jitless: true };

function validatorFor(rules: RuleSet): Validator {
  const counted = (schema: z.ZodObject): Counted => ({ schema, uses: 0 });
  const types = new Map([...eventSchemas(rules)].map(([type, schema]) => [type, counted(schema)]));
  // Compiled as one, the schema of all orders is too long a function for V8 to optimise.
  const orders = new Map<unknown, Counted>();
  function orderGiven(whole: Counted, { data }: Record<string, unknown>): Counted {
    const name = isMapping(data) && isMapping(data.order) ? data.order.do : undefined;
    const kind = typeof name === 'string' ? rules.orders.get(name) : undefined;
    if (!kind) return whole;
    const given = whole.schema.shape.data as z.ZodObject;
    const narrowed =
      orders.get(name) ??
      counted(whole.schema.extend({ data: given.extend({ order: kind.schema }) }));
    orders.set(name, narrowed);
    return narrowed;
  }

  return (value) => {
    if (!isMapping(value)) return reject(`expected an event; found ${quoted(value)}`);
    const ofType = typeof value.type === 'string' ? types.get(value.type) : undefined;
    if (!ofType) return reject(`${quoted(value.type)} is not a type of event in ${rules.id}`);
    const known = value.type === 'order-given' ? orderGiven(ofType, value) : ofType;
    if (++known.uses === COMPILE_AFTER) known.schema = z.compile(known.schema);
    if (z.validate(known.schema, value, WITHOUT_CODEGEN))
      return deepFreeze<object>(value) as LogEvent;

    const [issue] = known.schema.safeParse(value, { error: inPlainWords }).error?.issues ?? [];
    return reject([issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
  };
}
