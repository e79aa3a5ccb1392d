import fc from 'fast-check';
import { cases } from '../../test/effort';
import { expect, test } from 'vitest';
import { fixture, given } from '../../test';
import { formFor, menuFor, parseYaml, unwrap } from '..';

const TYPED = { number: '0', text: 'a newcomer', prose: 'because', point: { x: 1, y: 1 } };

test.each(['ambush', 'fleet-action', 'convoy'])(
  '%s: pointing only at what is offered as legal never reaches a dead end',
  (name) => {
    const file = unwrap(parseYaml(fixture(`battles/${name}.yaml`))).value;
    const playable = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
      const any = (list) => list[numbers.next().value % list.length];
      const battle = given(file);
      const { timeline } = battle;
      for (let turn = 0; turn < 20; turn++) {
        const menu = [
          ...menuFor(timeline, any(timeline.fold.battle.ships).id),
          ...menuFor(timeline),
        ];
        const { values } = any(menu.filter((item) => !item.rare && item.whyNot === undefined));
        let form = formFor(timeline, values);
        // Suggestions are overruled too, so that it strays from the likeliest shot.
        for (const asked = new Set(); ;) {
          const field = form.fields.find(
            (one) =>
              !asked.has(one.key) &&
              one.key !== 'ship' &&
              one.required &&
              (one.kind === 'choice' || !one.suggested),
          );
          if (!field) break;
          const legal = field.choices().filter(({ whyNot }) => whyNot === undefined);
          const answer = field.kind === 'choice' ? any(legal).value : TYPED[field.kind];
          form = formFor(timeline, field.with(answer));
          asked.add(field.key);
        }
        expect([form.problems, battle.refusal(form.value)]).toEqual([[], 'accepted']);
        battle.when(form.value);
      }
    });
    fc.assert(playable, cases(3));
  },
);
