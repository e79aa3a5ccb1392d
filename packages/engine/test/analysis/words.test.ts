import { expect, test } from 'vitest';
import { answersTo, keptRun, simulationInWords, simulationOf, stateAt, unwrap } from '../../src';
import { given } from '../table';
import { glass, glassDuel, reportOf } from './battles';

const QUESTIONS = { a: 'Heron escapes', b: 'Empire holds the field' };
const lines = (answers) => answers.map(({ question, figure }) => `${question}: ${figure}`);

test.each([
  [{ sides: { a: 1 / 3, b: 1 / 3 }, runs: 300 }, ['33%', '33%', '34%']],
  [{ sides: { a: 0.705, b: 0.295 }, runs: 400 }, ['71%', '29%', 'under 1%']],
  [{ sides: { a: 0, b: 1 }, runs: 400 }, ['under 1%', 'over 99%', 'under 1%']],
  [{ sides: { a: 0, b: 1 }, runs: 20 }, ['under 5%', 'over 95%', 'under 5%']],
  [{ sides: { a: 0, b: 1 }, runs: 20, settled: true }, ['0%', '100%', '0%']],
])('%j is told as %j, which adds up', (chances, [a, b, rest]) => {
  expect(lines(answersTo(QUESTIONS, chances))).toEqual([
    `Heron escapes: ${a}`,
    `Empire holds the field: ${b}`,
    `Undecided: ${rest}`,
  ]);
});

const told = ({ timeline }, options) =>
  simulationInWords(
    reportOf(simulationOf(timeline, options)),
    timeline.rules,
    timeline.start.ships,
  );

test.each([
  ['defeat', 'Red wins'],
  [{ escape: ['a'] }, 'a escapes'],
  [{ escape: ['a', 'b'] }, 'a and b escape'],
  [{ escape: ['a', 'b'], atLeast: 1 }, '1 of a and b escapes'],
  [{ protect: ['a'], rounds: 3 }, 'a lasts through round 3'],
  [{ destroy: ['c'] }, 'Red destroys c'],
  [{ capture: ['c'] }, 'Red captures c'],
])('the goal %j asks whether %s', (goal, question) => {
  const ships = ['a', 'b', 'c'].map((id) =>
    glass(id, 0, { name: id, side: id === 'c' ? 'Blue' : 'Red' }),
  );
  const { timeline } = given({ rules: 'd10-dogfight', ships }).when({
    do: 'goals',
    set: { Red: goal },
  });
  const { questions, sides } = reportOf(simulationOf(timeline, { at: 0, runs: 1, rounds: 1 }));
  expect([questions.Red, sides.Red.goal]).toEqual([question, goal]);
  expect(stateAt(unwrap(keptRun(timeline, 0, { at: 0, rounds: 1 }))).goals.Red).toEqual(goal);
});

test('ships are told by what became of them, and a verdict as a fact', () => {
  const [[, fates]] = told(glassDuel(), { runs: 200 }).ships;
  expect(fates).toMatch(/^still fighting [67]\d%, (destroyed|crippled) [23]\d%$/);

  const { answers, ships } = told(glassDuel().when({ do: 'withdraw', ship: 'b' }), { runs: 2 });
  expect(answers.map(({ figure }) => figure)).toEqual(['100%', '0%', '0%']);
  expect(ships.map(([, fate]) => fate)).toEqual(['still fighting', 'escaped']);
});

test('two ships that can hardly hurt each other get a line that says so', () => {
  const stout = (name) => ({ name, hp: 10_000 });
  const battle = glassDuel(stout('Anvil'), stout('Hammer'));
  expect(told(battle, { runs: 3 }).length).toBe(
    'Anvil and Hammer can hardly hurt each other: 100% of runs were still going after 100 rounds.',
  );
  expect(told(battle, { runs: 3, rounds: 2 }).length).toBe('A typical run lasts 2 rounds.');
});
