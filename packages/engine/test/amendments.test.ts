import { describe, expect, test } from 'vitest';
import {
  audit,
  exportBattle,
  openText,
  parseBattleFile,
  previewAmendment,
  runBattle,
  standingSince,
  stateAt,
  unwrap,
} from '../src';
import { aboutTheLog, facesFor, randomBattle } from './random/battle';
import { d10 } from './random/d10';
import { d6 } from './random/d6';
import { d6Aboard } from './random/d6-aboard';
import { d6SmallCraft } from './random/d6-small-craft';
import { Chance } from './random/game';

/** A random amendment that passes, with the dice that it lacks typed in or left to the engine. */
function amendmentOf(chance, game, { timeline }) {
  for (;;) {
    const order = { ...aboutTheLog(chance, game, timeline), more: [] };
    if (order.do !== 'amend' || !previewAmendment(timeline, order).ok) continue;
    while (!chance.oneIn(6)) {
      const { missing } = unwrap(previewAmendment(timeline, order));
      if (!missing) break;
      const { seq, roll, pool } = missing;
      order.more.push({ seq, roll, faces: facesFor(chance, pool) });
    }
    return order;
  }
}

/** Each standing order with its dice and choices. */
const standing = ({ timeline }) =>
  standingSince(timeline.fold).map(({ seq }) =>
    timeline
      .between(seq, timeline.endOf(seq))
      .map(({ type, data }) => [type, data.order, data.faces, data.total, data.value]),
  );

describe.each(Object.entries({ d6, d6SmallCraft, d6Aboard, d10 }))(
  'over random %s battles',
  (_name, game) => {
    test('common.reverse: an amendment and its reversal leave the state as it was, and audit clean', () => {
      const seen = new Set();
      for (let seed = 0; seed < (seen.has('order-skipped') ? 20 : 60); seed++) {
        const table = randomBattle(game, seed, { orders: 20 });
        const { battle } = table.timeline.fold;
        const orders = standing(table);
        const from = table.timeline.length;

        table.when(amendmentOf(new Chance(seed + 1000), game, table));
        while (table.state.pending) table.answers('engine');
        table.when({ do: 'reverse', why: 'Right the first time' });
        expect(table.timeline.fold.battle).toEqual(battle);
        expect(standing(table)).toEqual(orders);
        expect(table.faults).toEqual([]);
        if (seed % 5 === 0) {
          const linked = unwrap(openText(unwrap(exportBattle(table, 'link')).text));
          expect(linked.timeline.receipt).toBe(table.timeline.receipt);
          const { text } = unwrap(exportBattle(table, 'yaml'));
          const replayed = runBattle(unwrap(parseBattleFile(text)), {
            seed: 'other',
          });
          if (!audit(table).unvouched.diceChanged)
            expect(stateAt(unwrap(replayed).timeline).ships).toEqual(table.state.ships);
        }
        for (const { type, data } of table.timeline.events.slice(from))
          seen.add(data.more ? 'more' : type);
      }
      expect([...seen]).toEqual(expect.arrayContaining(['more', 'order-skipped']));
    });
  },
);
