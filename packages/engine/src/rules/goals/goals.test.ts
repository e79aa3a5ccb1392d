import { describe, expect, test } from 'vitest';
import { blue, CRAFT, duel, END, red, ruling, ship, weapon } from '../../../test/d6-duel';
import { given } from '../../../test/table';
import * as d10 from '../../../test/vessels';
import {
  formatLog,
  formatProblem,
  formatProgress,
  exportBattle,
  goalsForm,
  parseBattleFile,
  progressAt,
  runBattle,
  unwrap,
} from '../..';
import { parseShortForm } from '../../../test';

const set = (goals) => ({ do: 'goals', set: goals });
const wreck = (id) => ruling({ hull: 0 }, id);
const leave = (id, more = {}) => ({ do: 'withdraw', ship: id, ...more });
const join = (id, side) => ({ do: 'join', ship: ship(id, { side }) });
const winner = ({ state }) => (state.verdict ? (state.verdict.winner ?? 'a draw') : 'open');
const progress = ({ timeline }) => progressAt(timeline).map(formatProgress);

/** Red, Green and Grey are Rebels, and Blue is the Empire. */
const convoy = (goals) => duel({ others: [ship('green'), ship('grey')] }).when(set(goals));
const ALL = ['red', 'green', 'grey'];

describe('common.goals', () => {
  test.each([
    ['escape', { escape: ALL, atLeast: 2 }, [leave('red')], leave('grey'), 'Rebel'],
    ['escape', { escape: ALL, atLeast: 2 }, [wreck('red')], wreck('grey'), 'Empire'],
    ['escape', { escape: ['red'] }, [], leave('red', { surrendered: true }), 'Empire'],
    ['destroy', { destroy: ['blue'] }, [], wreck('blue'), 'Rebel'],
    ['protect', { protect: ALL, rounds: 2 }, [leave('red'), END], END, 'Rebel'],
    ['protect', { protect: ALL, rounds: 2, atLeast: 2 }, [wreck('red')], wreck('grey'), 'Empire'],
    ['defeat', 'defeat', [leave('red'), wreck('green')], leave('grey'), 'Empire'],
  ])('%s: %j is decided by its last order', (_, goal, before, last, expected) => {
    const table = convoy({ Rebel: goal }).when(...before);
    expect([winner(table), winner(table.when(last))]).toEqual(['open', expected]);
  });

  test.each(['destroy', 'capture'])('to %s is lost once too many have left', (kind) => {
    const table = convoy({ Empire: { [kind]: ALL, atLeast: 2 } }).when(leave('red'));
    expect([winner(table), winner(table.when(leave('grey')))]).toEqual(['open', 'Rebel']);
  });

  test('in d10 a disabled vessel counts as destroyed', () => {
    const table = d10.skirmish().when(set({ a: { destroy: ['b'] }, b: { escape: ['b'] } }));
    expect(table.when(d10.ruling('b', { hp: 0 })).state.verdict).toEqual({
      winner: 'a',
      why: 'B is disabled.',
    });
  });

  test('a side that arrives unarmed means to escape with half its ships, rounded up', () => {
    const unarmed = { weapons: [] };
    const table = duel({ red: unarmed, others: [ship('green', unarmed), ship('grey', unarmed)] });
    const goals = { Rebel: { escape: ALL, atLeast: 2 }, Empire: 'defeat' };
    expect(table.state).toMatchObject({ goals, verdict: null });
    expect(table.when(join('escort', 'Rebel')).state.goals).toEqual(goals);
  });

  test('a named winner meant to escape with the ships that left while an enemy could fight', () => {
    const table = duel({ others: [ship('green')] }).when(leave('red'), wreck('blue'));
    table.when(leave('green'), { do: 'end-battle', winner: 'Rebel' });
    expect(table.state.goals).toEqual({ Rebel: { escape: ['red'] }, Empire: 'defeat' });
  });

  test('the order replaces only the sides that it names, under old rules and after the end', () => {
    const table = duel({ rulesVersion: 1 }).when(set({ rebel: { escape: 'RED' } }), blue('done'));
    table.when('end-battle', set({ Empire: { capture: ['red'] } }));
    expect(table.state.goals).toEqual({ Rebel: { escape: ['red'] }, Empire: { capture: ['red'] } });
    expect([table.timeline.start.format, table.faults]).toEqual([1, []]);
  });

  test('progress is told in words', () => {
    const table = duel({ plotRounds: 2 }).when(set({ Rebel: { escape: ['red'] } }));
    expect(progress(table.when(red('plot'), END))).toEqual([
      'Escape with Red. Red: jump plotted 1 of 2 rounds.',
      'Defeat the enemy. Red: still fighting.',
    ]);
    expect(progress(table.when(leave('red')))[1]).toBe('Defeat the enemy: lost. Red: escaped.');
    const escorted = convoy({ Rebel: { protect: ['green'], rounds: 3 } }).when(wreck('red'), END);
    expect(progress(escorted)).toEqual([
      'Protect Green to the end of round 3. Green: safe, with 2 rounds to go.',
      'Defeat the enemy. Enemy ships: 2 still fighting and 1 destroyed.',
    ]);
  });

  test('to protect is settled by how its round ended, whatever happens later', () => {
    const guarding = set({ Rebel: { protect: ['red'], rounds: 1 } });
    const three = duel({ others: [ship('grey', { side: 'Pirates' })] });
    expect(winner(three.when(guarding, wreck('red'), END, ruling({ hull: 5 }), END))).toBe('open');
    expect(progress(duel().when(guarding, END, wreck('red'), END))[0]).toContain(': met.');
  });

  test('a side’s own export does not say how near an enemy is to leaving', () => {
    const table = duel().when(set({ Rebel: { escape: ['red'] } }), red('plot'));
    const told = (side) => unwrap(exportBattle(table, 'text', { side })).text;
    expect(told('Rebel')).toContain('Red: jump plotted 0 of');
    expect(told('Empire')).toContain('Red: still in the battle');
  });

  test('a short form and the form for a new battle give the same goals', () => {
    const table = duel({ others: [ship('green')] });
    const goals = { Rebel: { protect: ['red', 'green'], rounds: 3, atLeast: 1 }, Empire: 'defeat' };
    const line = 'goals rebel protect red green rounds=3 atLeast=1 empire defeat';
    const order = unwrap(parseShortForm(table.timeline, line));
    expect(table.when(order).state.goals).toEqual(goals);

    const ships = [ship('red'), ship('green'), ship('blue', { side: 'Empire' })];
    const form = goalsForm(table.timeline.rules, ships, { goals: order.set });
    expect(given({ rules: 'd6-capital', ships, ...form.value }).state.goals).toEqual(goals);
  });
});

describe('goals in a battle file', () => {
  const file = (goals) =>
    [
      'rules: d6-capital',
      'ships:',
      '  - {id: heron, side: Rebel, length: 150, hull: 3D}',
      '  - {id: warden, side: Empire, length: 300, hull: 4D}',
      ...(goals ? ['goals:', '  Empire: defeat', `  ${goals}`] : []),
    ].join('\n');
  const played = (text) => unwrap(runBattle(unwrap(parseBattleFile(text)), { seed: 's' })).timeline;

  test.each([
    ['Rebels: defeat', 'there is no side "Rebels"; did you mean "Rebel"?'],
    ['Rebel: {escape: [herron]}', 'there is no ship "herron" to escape; did you mean "heron"?'],
    ['Rebel: {escape: [x]}', 'the battle has heron and warden'],
    ['Rebel: {escape: [heron], atLeast: 2}', 'atLeast is 2, but the goal names only 1 ship'],
    ['Rebel: {escape: [heron, heron], atLeast: 2}', '"heron" is listed twice'],
    ['Rebel: {captur: [warden]}', 'did you mean "capture"?'],
    ['Rebel: {protect: [heron]}', '"rounds" is missing'],
    ['Rebel: {escape: [heron], destroy: [warden]}', 'a side has one goal'],
    ['empire: defeat', 'Empire is given two goals'],
  ])('%s is refused with its line', (goals, cause) => {
    const [message] = parseBattleFile(file(goals)).problems.map((one) => formatProblem(one));
    expect(message).toMatch(/^line 7: /);
    expect(message).toContain(cause);
  });

  test('only a log that begins with goals is of format 3, and an export keeps them', () => {
    const timeline = played(file('Rebel: {escape: [heron]}'));
    expect([played(file('')).start.format, timeline.start.format]).toEqual([1, 3]);
    const again = played(unwrap(exportBattle({ timeline }, 'yaml')).text);
    expect(formatLog(again.events)).toBe(formatLog(timeline.events));
  });
});

describe('common.capture', () => {
  const chase = () =>
    duel({ red: CRAFT }).when(set({ Rebel: { escape: ['red'] }, Empire: { capture: ['red'] } }));

  test('two rounds in a row must end with the ship helpless, and it then stays captured', () => {
    const [stopped, moving] = [4, 0].map((lostMoves) => ruling({ lostMoves }));
    const table = chase().when(stopped, END, moving, END, stopped, END);
    expect(winner(table)).toBe('open');
    expect(progress(table)[1]).toBe(
      'Capture Red. Red: dead in space, and captured if that lasts through round 4.',
    );
    table.when(END, moving, leave('red'));
    expect(table.state.verdict).toEqual({ winner: 'Empire', why: 'Red is captured.' });
  });

  test.each([
    ['an enemy’s', 'blue', 'Empire'],
    ['a friend’s', 'green', 'open'],
  ])('%s tractor beam', (_, holder, expected) => {
    const tug = { weapons: [weapon({ kind: 'tractor' })] };
    const table = duel({ blue: tug, others: [ship('green', tug)] });
    const rolls = { attack: 40, damage: 30, resistance: 6 };
    table.when(set({ Empire: { capture: ['red'] } }));
    table.when({
      do: 'tractor',
      ship: holder,
      weapon: 'guns',
      target: 'red',
      range: 'short',
      rolls,
    });
    expect(table.timeline.fold.battle.ships[0].hold.by).toBe(holder);
    expect(winner(table.when(END, END))).toBe(expected);
  });

  test('in d10 a disabled vessel is helpless', () => {
    const table = d10.skirmish().when(set({ a: { capture: ['b'] }, b: { escape: ['b'] } }));
    table.when(d10.ruling('b', { hp: 0 }), END);
    expect([winner(table), winner(table.when(END))]).toEqual(['open', 'a']);
  });
});

describe('common.verdict', () => {
  test('there is none until two sides have appeared', () => {
    const table = duel({ blue: { side: 'Rebel' } }).when(wreck('red'), wreck('blue'));
    expect([winner(table), winner(table.when(join('late', 'Empire')))]).toEqual(['open', 'Empire']);
  });

  test('two goals met at once are a draw, and so is every side losing', () => {
    const waiting = (id) => ({ protect: [id], rounds: 1 });
    const both = duel().when(set({ Rebel: waiting('red'), Empire: waiting('blue') }), END);
    const neither = duel().when(set({ Empire: { capture: ['red'] } }), wreck('red'));
    expect([winner(both), winner(neither)]).toEqual(['a draw', 'a draw']);
  });

  test('playing on does not change it, and an undo does', () => {
    const table = convoy({ Rebel: { escape: ['red'] }, Empire: { destroy: ['green'] } });
    expect(winner(table.when(leave('red'), wreck('green')))).toBe('Rebel');
    expect(winner(table.when({ do: 'undo', count: 2 }))).toBe('open');
  });

  test('it is counted from the start under the latest goals', () => {
    const table = convoy({ Empire: { destroy: ['green'] } }).when(leave('red'), wreck('green'));
    expect(winner(table)).toBe('Empire');
    expect(winner(table.when(set({ Rebel: { escape: ['red'] } })))).toBe('Rebel');
  });

  test.each([
    ['a reinforcement of the beaten side', join('late', 'Empire'), 'open'],
    ['a ruling that mends its ship', ruling({ hull: 5 }, 'blue'), 'open'],
    ['a reinforcement of the winner', join('late', 'Rebel'), 'Rebel'],
    ['a ruling that wrecks the winner', wreck('red'), 'Rebel'],
  ])('after %s it is %j', (_, order, expected) => {
    expect(winner(duel().when(wreck('blue'), order))).toBe(expected);
  });

  test('it never ends the battle, and what end-battle names replaces it', () => {
    const won = () => duel().when(wreck('blue'));
    expect(won().state).toMatchObject({ ended: false, winner: null });
    expect(winner(won().when({ do: 'end-battle', winner: 'Empire' }))).toBe('Empire');
    expect(winner(won().when('end-battle'))).toBe('a draw');
  });
});
