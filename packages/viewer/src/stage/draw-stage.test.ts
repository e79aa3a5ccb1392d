import { finish, parseBattleFile, runBattle, unwrap } from '@broadside/engine';
import { fixture, given } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import '../rule-sets/views';
import { toMarkup } from '../drawing/svg';
import { momentAt } from '../model/moment';
import { TimelineIndex } from '../model/timeline-index';
import { drawCallouts } from './callouts';
import { drawStage } from './draw-stage';
import { gapBetween } from './placement';
import { sceneOf } from './scene';

const PHONE = { width: 360, height: 390, textWidth: (text, { size }) => 0.6 * size * text.length };

function scenesOf(timeline) {
  const index = new TimelineIndex(timeline);
  finish(index.catchUp());
  return index.steps.map(({ end }) => sceneOf(momentAt(index, end), PHONE));
}

test('a hit that blows a craft’s last shield is drawn with numbers', () => {
  const craft = (id) => ({
    id,
    scale: 'starfighter',
    hull: '3D',
    shields: '1D',
    weapons: [{ id: 'guns', arcs: { turret: 1 }, damage: '4D' }],
  });
  const { timeline } = given({ rules: 'd6-capital', ships: [craft('gull'), craft('tern')] }).when(
    { do: 'ruling', ship: 'tern', set: { shields: { front: 3 } }, why: 'they are up' },
    {
      ...{ do: 'fire', ship: 'gull', weapon: 'guns', target: 'tern', range: 'short', arc: 'front' },
      rolls: { attack: 30, damage: 12, resistance: 11 },
    },
  );
  const markup = toMarkup(drawStage(scenesOf(timeline).at(-1)));
  expect(markup).toMatch(/class="flare".*Shields blown/);
  expect(markup).not.toContain('NaN');
});

test.each(['crowd', 'crowd-with-positions'])(
  'in %s on a phone, a damage label is nearest to its own ship, or names it',
  (name) => {
    const file = unwrap(parseBattleFile(fixture(`crowds/${name}.yaml`)));
    const { timeline } = unwrap(runBattle(file, { seed: 'big', skipRefused: true }));
    const labels = scenesOf(timeline).flatMap((scene) => {
      const tokens = [...scene.tokens.values()];
      return drawCallouts(scene, Infinity).flatMap((drawing, index) => {
        if (!drawing) return [];
        const box = drawing.children.find((part) => part?.tag === 'rect').attributes;
        const [nearest] = tokens.toSorted((a, b) => gapBetween(a, box) - gapBetween(b, box));
        const words = toMarkup(drawing).replace(/<[^>]*>/g, '');
        return { words, plain: nearest === tokens[index] || words.startsWith(tokens[index].name) };
      });
    });
    expect(labels.length).toBeGreaterThan(30);
    expect(labels.filter(({ plain }) => !plain)).toEqual([]);
  },
);
