import { expect, test } from 'vitest';
import * as z from 'zod';
import { GAMES, versionsUpTo } from '../src';
import { fixture } from '.';

// The files were written by the release that brought each version, and are never regenerated.

/** What every game has belongs to the log's format. */
const isOwn = ([name]) =>
  !/^(note|join|withdraw|end-battle|goals|done|goals-set|turn-ended|ship-surrendered|ship-joined|battle-ended)$/.test(
    name,
  );

/** A version's JSON Schemas. Every outcome that changes a sheet has the same `now`, which is listed once. */
function schemasIn({ options, spec, sheet, orders, outcomes }) {
  const now = outcomes.get('ship-ruled').schema.shape.now;
  const brief = ({ shape }) =>
    z.strictObject({ ...shape, ...(shape.now === now && { now: z.literal('now') }) });
  const kinds = [...orders, ...outcomes]
    .filter(isOwn)
    .map(([name, { schema }]) => [name, brief(schema)]);
  return Object.fromEntries(
    [...Object.entries({ options, spec, sheet, now }), ...kinds].map(([name, schema]) => [
      name,
      z.toJSONSchema(schema),
    ]),
  );
}

test.each(GAMES.flatMap(versionsUpTo))(
  '$id version $version has the schemas that it was released with',
  (rules) => {
    const released = fixture(`frozen/schemas/${rules.id}-${rules.version}.json`);
    expect(schemasIn(rules)).toEqual(JSON.parse(released));
  },
);
