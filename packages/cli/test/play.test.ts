import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { fixture } from '@broadside/engine/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, workplace } from './terminal';

const LOG = 'night.battle.jsonl';

/** A new log of a fixture's ships, with any further lines added to its battle file. */
async function newBattle(name, more = '') {
  const place = workplace();
  place.write('battle.yaml', `${more}\n${fixture(`battles/${name}.yaml`)}`);
  await place.ok('new', 'battle.yaml', '-o', LOG);
  const events = () =>
    place
      .read(LOG)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return {
    ...place,
    dataOf: (type) =>
      events()
        .filter((event) => event.type === type)
        .map(({ data }) => data),
    events,
    receipt: () => `Receipt: ${events().at(-1).seq}:${events().at(-1).hash.slice(0, 32)}`,
    piped: (...lines) => place.pipe(`${lines.join('\n')}\n`, 'play', LOG),
  };
}

/** `play` on a pseudo-terminal, which `script` provides on both Linux and macOS. */
function atTerminal(place) {
  const script =
    process.platform === 'linux'
      ? 'script -qc "$PLAY" /dev/null'
      : 'script -q /dev/null sh -c "$PLAY"';
  const env = {
    ...process.env,
    ...{
      SHELL: '/bin/sh',
      TERM: 'xterm',
      BROADSIDE_HOME: place.path('home'),
      NODE: process.execPath,
      BIN,
    },
    PLAY: `stty cols 110 rows 40; "$NODE" "$BIN" play ${LOG}; echo "status $?"`,
  };
  // The script of macOS refuses the socket that Node gives a child, and takes the pipe from cat.
  const child = spawn('sh', ['-c', `cat | ${script}`], { cwd: place.path('.'), env });
  onTestFinished(() => void child.stdin.end('\x03'));
  child.stdin.on('error', () => undefined);

  let output = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => (output += chunk));
  const screen = () => stripVTControlCharacters(output).replace(/\s+/g, ' ');
  const shows = (text) => expect.poll(screen, { timeout: 60_000 }).toContain(text);
  return {
    screen,
    shows,
    /** Presses keys, and waits for some text to appear after them. */
    async press(keys, text) {
      output = '';
      child.stdin.write(keys);
      await shows(text);
    },
  };
}

describe('on a terminal', () => {
  test('a shot in one line survives a typo and Ctrl-C, and is repeated in two words', async () => {
    const place = await newBattle('ambush');
    const first = atTerminal(place);
    await first.shows('Round 1> ');
    await first.press('isd fier\r', 'Round 1> ');
    await first.shows('did you mean "fire"?');
    await first.press('isd fire turbo neb\t medium left rear\r', 'Rebel> ');
    expect(first.screen()).toMatch(
      /attack 10D\+4 .* Chance to hit: .* Chance of harm: .* Expected damage: .* Does Frigate Redemption evade/,
    );
    await first.press('n\r', 'Empire> ');
    await first.press('4 4 4\r', 'so it needs 10 faces');
    await first.press('\x03', 'status 0');
    expect(first.screen()).toContain(place.receipt());

    const second = atTerminal(place);
    await second.shows('Empire> ');
    expect(second.screen()).toContain('throw 10D+4 for attack. It needs 15');
    await second.press('1 2 3 4 5 1 2 3 4 5 by Ana\r', 'throw 7D+2 for damage');
    await second.press('30\r', 'Rebel> ');
    await second.press('20\r', 'rear shield 6 → 4');
    await second.press('end-round\r', 'Round 2> ');
    await second.press('isd fire\r', 'Rebel> ');
    expect(second.screen()).toContain(
      'Target: Frigate Redemption · Range: medium · Firing arc: left · Arc struck: rear',
    );
    await second.press('undo\r', 'Round 2> ');
    // The up arrow passes over answers, back to the last order.
    await second.press('\x1b[A', 'isd fire');
    await second.press('\x15quit\r', 'status 0');

    const rolls = place.events().filter(({ type }) => type === 'dice-rolled');
    expect(rolls.map(({ data, by }) => [data.name, data.total, by])).toEqual([
      ['attack', 34, 'Ana'],
      ['damage', 30, undefined],
      ['resistance', 20, undefined],
    ]);
    expect((await place.json('audit', LOG)).faults).toEqual([]);
  });

  test('a dogfight is given from menus, which say why a choice is not open', async () => {
    const place = await newBattle('dogfight');
    const terminal = atTerminal(place);
    await terminal.shows('Round 1> ');
    await terminal.press('\r', 'Pick one');
    await terminal.press('1\r', 'Pick one');
    expect(terminal.screen()).toContain('Launch not now: hawk has no lock');
    await terminal.press('dog\r', 'Weapon> ');
    await terminal.press('9\r', 'there is no 9 on this list');
    await terminal.press('cannon\r', 'Target> ');
    await terminal.press('kite\r', 'dogfight> ');
    // d10+5 beats d10+6 with a die that is 2 or more higher: 8 + 7 + … + 1 = 36 throws in 100.
    expect(terminal.screen()).toContain('Chance to hit: 36%');
    expect(place.events()).toHaveLength(1);

    await terminal.press('\r', 'Blue> ');
    await terminal.press('6\r', 'Red> ');
    await terminal.press('e5\r', 'throw d10+10 for attack. It needs 13: 80%');
    await terminal.press('4\r', 'throw 2d6 for location');
    await terminal.press('2\r', 'Round 1> ');
    await terminal.press('\x04', 'status 0');
    const { ships } = await place.json('state', LOG);
    expect([ships.kite.modules.engine.hp, ships.hawk.crew.rookie.effort]).toEqual([2, 5]);
  });
});

describe('from a pipe', () => {
  test('the book’s dogfight ends in the book’s state, and the receipt comes last', async () => {
    const place = await newBattle('dogfight');
    const { out, err, status } = await place.piped(
      ...['# Round 1', 'hawk dog cannon kite', '6', 'effort 5', '4', '1 1'],
      ...['kite long freighter 90', 'total 10', '', 'end-round'],
      ...['hawk', 'dog launcher kite', '3', '5', 'hawk launch', '2', 'd', '9', '{do: end-round}'],
      ...['missile', '6', 'dodge', '4', '[3, 5]'],
    );
    expect([err, status]).toEqual(['', 0]);
    expect(out.trim().split('\n').at(-1)).toBe(place.receipt());
    expect(await place.json('state', LOG)).toMatchObject(
      JSON.parse(fixture('battles/dogfight.state.json')),
    );
  });

  test('the wild 1 is asked of the game master, and Character Points of their owner', async () => {
    const place = workplace();
    const officers = [{ id: 'vex', skills: { sensors: '2D' }, characterPoints: 3 }];
    const ships = [{ id: 'scout', side: 'Blue', length: 100, hull: '3D', officers }];
    place.write(
      'scout.yaml',
      JSON.stringify({ rules: 'd6-capital', options: { wildOne: 'ask' }, ships }),
    );
    await place.ok('new', 'scout.yaml', '-o', LOG);
    const lines = 'scout check sensors 10 officer=vex a scan\n5 1\nco\ncou\n1\n4\n';
    const { out, err } = await place.finished(
      place.launch(process.execPath, [BIN, 'play', LOG], lines),
    );
    expect(err).toMatch(/^the answer is count, drop or complication\./);
    expect(out).toMatch(/Game master> cou\n[^]*How many are spent\?[^]*Blue> 1\n[^]*a success/);
    expect((await place.json('state', LOG)).ships.scout.characterPoints).toEqual({ vex: 2 });
  });

  test('at a question, undo takes a count', async () => {
    const place = await newBattle('ambush');
    const { out } = await place.piped('end-round', 'isd fire turbo neb long', 'undo 2', 'quit');
    expect(out.trimEnd().split('> ').at(-2)).toMatch(/Round 1$/);
  });

  test('at a question, undo is read in any case, and keeps its reason as typed', async () => {
    const place = await newBattle('ambush');
    const shot = 'isd fire turbo neb long';
    await place.piped(shot, 'UNDO', shot, 'undo Wrong Ship', 'quit');
    const undone = place.events().filter(({ type }) => type === 'order-retracted');
    expect(undone.map(({ data }) => data.why)).toEqual([undefined, 'Wrong Ship']);
  });

  test('the log is corrected, questioned and revealed, and then audits clean', async () => {
    const place = await newBattle('ambush');
    const { out, err } = await place.piped(
      ...['phrase from the table', 'isd fire turbo neb long', '', 'all'],
      ...['amend 2 range=short we mismeasured', ''],
      ...['corv ruling hull=3 rammed', 'state corv', 'lib evade', 'undo'],
      ...['dispute 2 cocked dice', 'resolve', 'stands', 'we all saw it', ''],
      ...[
        'try neb fire isd short',
        'cancel',
        'end-battle Empire',
        'reveal',
        'quit',
        'note never read',
      ],
    );
    expect(err).toBe('');
    expect(out).toMatch(/It would come to this:[^]*range from long to short[^]*amend> /);
    expect(out).toMatch(/Corvette Swift, Rebel: active\n +Hull +3 of 13/);
    const aboutTheLog = place
      .events()
      .filter(({ cause, type }) => cause === undefined && type !== 'order-given');
    expect(aboutTheLog.map(({ type }) => type)).toEqual([
      ...['battle-started', 'phrase-added', 'order-amended', 'order-retracted'],
      ...['dispute-raised', 'dispute-resolved', 'dice-revealed'],
    ]);
    const orders = place.dataOf('order-given').map(({ order }) => order.do);
    expect(orders).toEqual(['fire', 'fire', 'ruling', 'evade', 'end-battle']);
    expect(await place.json('audit', LOG)).toMatchObject({ ok: true, rolls: { sealed: 0 } });
  });

  test('a line without its target asks for it, and then recalls the arcs', async () => {
    const place = await newBattle('ambush');
    const miss = (line) => [line, 'no', '14'];
    await place.piped(
      ...miss('lib fire turbo isd long rear right'),
      ...['isd fire turbo', 'lib', '', 'no', '14'],
    );
    expect(place.dataOf('order-given').at(-1).order).toMatchObject({
      ...{ ship: 'isd', target: 'liberty', range: 'long', from: 'right', arc: 'rear' },
    });
  });

  test('where only the engine rolls, no roll is asked for', async () => {
    const place = await newBattle('ambush', 'diceFrom: engine');
    await place.piped('isd fire turbo neb short', 'no', 'end-round');
    expect(await place.json('state', LOG)).toMatchObject({ round: 2, pending: null });
  });

  test('where only typed dice count, Enter is refused and the question stands', async () => {
    const place = await newBattle('dogfight', 'diceFrom: typed');
    const { err } = await place.piped('hawk dog cannon kite', '', 'all', 'end-round', '3');
    expect(err.trim().split('\n')).toEqual([
      expect.stringContaining('have to be typed'),
      expect.stringContaining('have to be typed'),
      expect.stringContaining('that is not a throw of d10+6'),
    ]);
    expect(place.dataOf('dice-rolled')).toMatchObject([{ name: 'defence', faces: [3] }]);
  });

  test('no one’s text reaches the terminal as a command', async () => {
    const place = await newBattle('ambush');
    const { out, err } = await place.piped('note \x1b[2Jgone', '\x1b[2J');
    expect(out + err).not.toContain('\x1b');
    expect(place.dataOf('order-given')[0].order.text).toBe('\x1b[2Jgone');
  });
});

test('the prompt follows other programs, and never gives an answer to a later question', async () => {
  const place = await newBattle('dogfight');
  const terminal = atTerminal(place);
  await terminal.shows('Round 1> ');
  await place.ok('order', LOG, 'hawk dog cannon kite', '--ask');
  await terminal.shows('Blue> ');

  await terminal.press('9', '9');
  await place.ok('answer', LOG, 2);
  await terminal.press('\r', 'Red> ');
  expect(terminal.screen()).toMatch(/it was not recorded.*kite rolls for defence, d10\+6: 8/);
  expect(place.dataOf('dice-rolled')).toMatchObject([{ name: 'defence', faces: [2] }]);
  await terminal.press('quit\r', 'status 0');
});

test('an amendment asks for the dice that it lacks before anything is written, and is reversed', async () => {
  const place = await newBattle('ambush', 'diceFrom: typed');
  // 10D+4 with a total of 16 misses at long range (20), and hits at short (10).
  await place.piped('isd fire turbo neb long left rear', 'no', '16');
  const missed = await place.json('state', LOG);
  const amendment = 'amend 1 range=short we mismeasured';

  const before = place.read(LOG);
  expect(await place.run('order', LOG, amendment, '--ask')).toMatchObject({
    status: 2,
    err: expect.stringMatching(/throw 7D.* for damage.*more: \[\{seq: 1, roll: damage/),
  });
  await place.piped(amendment, '', 'total 30', 'cancel');
  expect(place.read(LOG)).toBe(before);

  // The damage is 28 + 2, against 20: 2 points.
  const { out, err } = await place.piped(amendment, '', '', '4444444', 'total 20');
  expect(err).toMatch(/only typed dice[^]*"4444444" is read as the faces/);
  expect(out).toContain('6 → 4');
  await place.piped('reverse it was long after all');
  expect((await place.json('state', LOG)).ships).toEqual(missed.ships);

  const { seq } = place.events().findLast(({ type }) => type === 'order-given');
  const more = `more.${seq}.damage=4,4,4,4,4,4,4 more.${seq}.resistance="total 20"`;
  await place.ok('order', LOG, `amend ${seq} range=short ${more} we measured again`);
  expect((await place.json('state', LOG)).ships.nebulon.shields.rear).toBe(4);
});

test('the prompt says whose turn it is, goes to the next round, and offers to end the battle', async () => {
  const battle = await newBattle(
    'cruiser-and-corvette',
    'goals: {Empire: {protect: [corvette], rounds: 2}}',
  );
  const { out, err } = await battle.piped('cruiser done', 'next', '5', '15', 'next');
  expect(err).toContain('not done in round 1: Corvette');
  expect(out).toContain('Round 2, Corvette’s turn>');
  expect(out).toContain('Verdict: Empire wins. Corellian Corvette came through round 2.');
  expect(out).toContain('end-battle Empire');
  expect(battle.dataOf('round-ended')).toHaveLength(2);
});
