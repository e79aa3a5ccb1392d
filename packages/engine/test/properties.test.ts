import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  audit,
  explain,
  exportBattle,
  formatLog,
  isOutcome,
  openText,
  readLog,
  standingSince,
  stateAt,
  stepUnder,
  tellPassage,
  unwrap,
} from '../src';
import { asText, ordering, playText, rehashed } from '.';
import { cases } from './effort';
import { randomBattle } from './random/battle';
import { d10 } from './random/d10';
import { d6 } from './random/d6';
import { d6Aboard } from './random/d6-aboard';
import { d6SmallCraft } from './random/d6-small-craft';
import { Chance } from './random/game';

const GAMES = Object.entries({ d6, d6SmallCraft, d6Aboard, d10 });

const SEEDS = fc.noShrink(fc.noBias(fc.nat()));

describe.each(GAMES)('over random %s battles', (_name, game) => {
  const battles = new Map();
  const battleOf = (seed) =>
    battles.get(seed) ?? battles.set(seed, randomBattle(game, seed)).get(seed);
  const forAll = (holds, usual = 15) =>
    fc.assert(
      fc.property(SEEDS, (seed) => void holds(battleOf(seed), new Chance(seed + 1), seed)),
      cases(usual),
    );

  test('every order comes up, and every kind of correction', () => {
    const seeds = fc.sample(SEEDS, cases(150));
    const { orders } = battleOf(seeds[0]).timeline.rules;
    const corrections = [
      'order-retracted',
      'order-amended',
      'order-skipped',
      'dispute-resolved',
      'phrase-added',
      'dice-revealed',
      'choice-made',
      'kept',
      'typed',
    ];
    const expected = [...orders.keys(), ...corrections].filter((name) => name !== 'end-battle');
    const unseen = new Set(expected);
    for (const seed of seeds) {
      if (unseen.size === 0) break;
      for (const { type, data } of battleOf(seed).timeline.events)
        for (const name of [type, data.order?.do, data.source]) unseen.delete(name);
    }
    expect([...unseen]).toEqual([]);
  });

  test('every log audits clean, amended or not', () =>
    forAll((table) => expect(table.faults).toEqual([])));

  test('writing and then reading gives the same events', () =>
    forAll(({ timeline }) => {
      const log = unwrap(readLog(formatLog(timeline.events)));
      expect([log.timeline.events, log.timeline.alteredAt, log.damage]).toEqual([
        timeline.events,
        undefined,
        undefined,
      ]);
    }));

  test('a seek equals a fold from the start', () =>
    forAll(({ timeline }, chance) => {
      const seq = chance.int(0, timeline.length - 1);
      const fold = timeline.events
        .slice(0, seq + 1)
        .reduce((before, event) => stepUnder(timeline.rules)(before, event), undefined);
      const copy = unwrap(readLog(formatLog(timeline.events.slice(0, seq + 1)))).timeline;
      expect([fold.battle, fold.record]).toEqual([
        timeline.foldAt(seq).battle,
        timeline.foldAt(seq).record,
      ]);
      expect(stateAt(timeline, seq)).toEqual(stateAt(copy));
    }));

  test('an order and then an undo restore the state', () =>
    forAll(({ timeline, secrets }, chance) => {
      let given;
      do
        given = ordering(timeline, game.order(chance, timeline.fold.battle), {
          secrets,
          ask: chance.oneIn(2),
        });
      while (!given.ok);
      expect(unwrap(ordering(given.value.after, 'undo')).after.fold.battle).toEqual(
        timeline.fold.battle,
      );
    }));

  test('amending an order to itself changes no state, and draws no dice', () =>
    forAll(({ timeline }, chance) => {
      const { seq } = chance.pick(standingSince(timeline.fold));
      const { after } = unwrap(ordering(timeline, { do: 'amend', seq, set: {}, why: 'No change' }));
      expect([after.fold.battle, after.fold.record.draws]).toEqual([
        timeline.fold.battle,
        timeline.fold.record.draws,
      ]);
    }));

  test('every event can be told and explained, without a gap in its sentences', () =>
    forAll(({ timeline }) => {
      const told = timeline.events.map(
        ({ seq }) => `${tellPassage(timeline, seq).text} ${explain(timeline, seq).text}`,
      );
      expect(told.filter((text) => /undefined|NaN|\[object| {2}|^ /.test(text))).toEqual([]);
    }, 4));

  test.each(['html', 'link'])('log → %s → log gives the same events', (format) =>
    forAll(({ timeline }, chance) => {
      // Cut anywhere, so that logs that end in mid-order or mid-amendment are covered too.
      const events = timeline.events.slice(
        0,
        chance.oneIn(2) ? undefined : chance.int(1, timeline.length),
      );
      const { text } = unwrap(
        exportBattle(unwrap(readLog(formatLog(events))), format, {
          viewer: '',
          base: 'https://example.org/',
        }),
      );
      expect(unwrap(openText(text)).timeline.events).toEqual(events);
    }, 10),
  );

  test('an exported battle file runs to the same state', () =>
    forAll(({ timeline }) => {
      const { text, warnings } = unwrap(exportBattle({ timeline }, 'yaml'));
      fc.pre(warnings.length === 0);
      const again = playText(text);
      expect([again.fold.battle, again.fold.record.draws]).toEqual([timeline.fold.battle, 0]);
    }, 8));

  describe('a change is found at its event', () => {
    /** Forges one of the events that `which` picks, and gives its `seq` and the first fault either way. */
    function forge(timeline, chance, which, change) {
      const events = structuredClone(timeline.events);
      const victim = chance.pick(events.filter(which));
      fc.pre(victim !== undefined);
      change(victim);
      const firstFault = (list) => audit(unwrap(readLog(asText(list)))).faults[0]?.seq;
      return {
        seq: victim.seq,
        plain: firstFault(events),
        recomputed: firstFault(rehashed(events)),
        events,
      };
    }

    test('a face', () =>
      forAll(({ timeline }, chance) => {
        const { seq, plain, recomputed } = forge(
          timeline,
          chance,
          ({ data }) => data.faces,
          ({ data }) => (data.faces[0] = (data.faces[0] % data.sides) + 1),
        );
        expect([plain, recomputed]).toEqual([seq, seq]);
      }, 8));

    test('any number or flag in an outcome', () =>
      forAll(({ timeline }, chance) => {
        const leaves = (node) =>
          Object.keys(node ?? {}).flatMap((key) =>
            typeof node[key] === 'object'
              ? leaves(node[key])
              : typeof node[key] === 'string'
                ? []
                : [[node, key]],
          );
        const { seq, plain, recomputed } = forge(
          timeline,
          chance,
          (event) => isOutcome(event) && leaves(event.data).length > 0,
          ({ data }) => {
            const [node, key] = chance.pick(leaves(data));
            node[key] = typeof node[key] === 'number' ? node[key] + 1 : !node[key];
          },
        );
        expect([plain, recomputed]).toEqual([seq, seq]);
      }, 8));

    test('a hash, which also keeps the log from becoming a link', () =>
      forAll(({ timeline }, chance) => {
        const { seq, plain, events } = forge(
          timeline,
          chance,
          () => true,
          (event) => (event.hash = `${event.hash.slice(1)}0`),
        );
        expect(plain).toBe(seq);
        const { problems } = exportBattle(unwrap(readLog(asText(events))), 'link');
        expect(problems[0].message).toContain(`event ${seq} was changed`);
      }, 8));
  });
});
