import { expect, test } from 'vitest';
import { duel, fire, officer, red, ship } from '../../../../test/d6-duel';

const crewed = (characterPoints = 5) => ({
  officers: [
    officer({ gunnery: '3D', piloting: '3D', command: '3D', tactics: '3D' }, { characterPoints }),
  ],
});
const spending = (attack, fields = {}) => fire({ characterPoints: { attack }, ...fields });

test('d6.character-points: each is a die that is thrown again on a 6, and whose 1 is just 1', () => {
  const table = duel({ red: crewed(), wildOne: 'drop' }).when(
    spending(2, { rolls: { attack: 8, 'attack-points': [6, 2, 1] } }),
  );
  expect(table.outcome('attack-resolved')).toMatchObject({ hit: true, roll: { total: 17 } });
  expect(table.ship('red').characterPoints).toEqual({ vex: 3 });
});

test('d6.character-points: at most 2 on a roll, 5 on an evasion, and none on initiative', () => {
  const table = duel({ red: crewed(9) });
  const evading = (evasion) => table.refusal(red('evade', { characterPoints: { evasion } }));
  expect(table.refusal(spending(3))).toMatch(/at most 2/);
  expect(evading(5)).toBe('accepted');
  expect(evading(6)).toMatch(/at most 5/);
  expect(table.refusal({ do: 'initiative', characterPoints: { red: 1 } })).toMatch(/initiative/);
});

test('d6.character-points: refused without an officer for the roll, or without the points', () => {
  const joined = {
    with: [{ ship: 'green', weapon: 'guns' }],
    characterPoints: { attack: 2, coordination: 2 },
  };
  expect(duel().refusal(spending(1))).toMatch(/no officer makes the attack roll/);
  expect(duel({ red: crewed() }).refusal(fire({ characterPoints: { damage: 1 } }))).toMatch(
    /no officer makes the damage roll/,
  );
  expect(duel({ red: { officers: [officer({ gunnery: '4D' })] } }).refusal(spending(1))).toMatch(
    /Vex has 0 Character Points/,
  );
  expect(duel({ red: crewed(3), others: [ship('green')] }).refusal(fire(joined))).toMatch(
    /has 3 .* spends 4/,
  );
});

test('d6.character-points: the target’s officer pays for a reaction, if it comes up', () => {
  const left = (evade) =>
    duel({ blue: crewed() })
      .when(fire({ evade, characterPoints: { evasion: 4 } }))
      .ship('blue').characterPoints.vex;
  expect([left(true), left(false)]).toEqual([1, 5]);
});

test('d6.character-points: when people are asked, it is after the roll', () => {
  const table = duel({ red: crewed(1) })
    .asks(fire({ evade: false }))
    .answers(8);
  expect(table.state.pending).toMatchObject({
    name: 'characterPoints',
    side: 'Rebel',
    options: [0, 1],
  });
  expect(table.answers(1, [2]).outcome('attack-resolved')).toMatchObject({
    hit: true,
    roll: { total: 10 },
  });
});

test('d6.character-points: the story keeps the order of things', () => {
  const table = duel({ red: crewed() }).when(
    spending(1, { rolls: { attack: 6, 'attack-points': [3] } }),
  );
  expect(table.story).toBe(
    'Red fires one of its Turbolasers at Blue. Blue does not evade. Red rolls for attack, 5D: 6. Vex spends 1 Character Point, 1D: 3, which makes it 9. Attack 9 against difficulty 10 at short range, a miss.',
  );
});

test('d6.character-points: after a dropped wild 1, they add to what is left', () => {
  const rolls = { attack: [5, 2, 2, 2, 1], 'attack-points': [3] };
  const { story } = duel({ red: crewed(), wildOne: 'drop' }).when(spending(1, { rolls }));
  expect(story).toContain('leaving 6. Vex spends 1 Character Point, 1D: 3, which makes it 9.');
});
