import { describe, expect, test } from 'vitest';
import { fixture, given } from '../../../../test';
import { imported, whyNotImported } from '../../../../test/importing';
import { boarded, GAMES } from '../../..';

const [CREW, SHEET, COMPENDIUM] = ['crew.txt', 'player-sheet.txt', 'compendium.db'].map((name) =>
  fixture(`imports/${name}`),
);

const VEXA = {
  id: 'vexa-orrin',
  name: 'Vexa Orrin',
  attributes: {
    mechanical: '4D',
    technical: '2D+2',
    perception: '3D',
    knowledge: '2D+1',
    strength: '2D+2',
  },
  skills: {
    ...{ tactics: '3D', astrogation: '4D+2', 'capital ship piloting': '4D+1' },
    ...{ 'space transports': '6D', 'starfighter piloting': '5D', 'starship gunnery': '5D+2' },
    ...{ 'starship shields': '4D+1', command: '3D+2', 'space transports repair': '4D' },
  },
  characterPoints: 11,
  forcePoints: 2,
};

describe('characters as text', () => {
  test('the book’s long and short forms', () => {
    const { characters, warnings } = imported(CREW);
    expect(characters).toEqual([
      VEXA,
      {
        id: 'dock-guard',
        name: 'Dock Guard',
        attributes: {
          mechanical: '3D',
          technical: '2D',
          perception: '2D',
          knowledge: '2D',
          strength: '3D+1',
        },
        skills: { 'starship gunnery': '4D+1' },
      },
    ]);
    expect(warnings).toEqual([
      expect.stringMatching(/^line 9: Vexa.*Mudlark freighter 7D\+1.*left out/),
    ]);
  });

  test.each([
    ['Markdown', (text) => `## ${text.replace(/^[A-Z]{4,} \S+|^[\w ]+:(?= [\dSH])/gm, '**$&**')}`],
    ['one line', (text) => text.replaceAll('\n', ' ')],
    ['a double-spaced page', (text) => text.replaceAll('\n', '\r\n\r\n')],
    [
      'lower case with colons',
      (text) => text.replace(/^[A-Z]{4,}/gm, (word) => `${word.toLowerCase()}:`),
    ],
  ])('the same character as %s', (_layout, change) => {
    expect(imported(change(CREW.split('\n\n')[0])).characters).toEqual([VEXA]);
  });

  test('a player’s sheet, with skills as dice above their attributes', () => {
    const { characters, warnings } = imported(SHEET + SHEET.replace('5/1', '8/0'));
    // 3D+2 and 1D+1 are 15 pips, and 3D+2 and 1 are 12.
    const skills = {
      'starship gunnery': '5D+2',
      'starship shields': '5D',
      'space transports': '4D',
      'starship repair': '5D+1',
    };
    expect(characters).toMatchObject([
      { id: 'tam-quell', characterPoints: 5, forcePoints: 1 },
      { id: 'tam-quell-2', characterPoints: 8, forcePoints: 0 },
    ]);
    expect([characters[0].skills, warnings]).toEqual([skills, []]);
  });

  test.each([
    ['Player: Ben\n', 'Ben'],
    ['Player Name: Mary Ann Lee\n', 'Mary Ann Lee'],
    ['Player: Ben Species: Human\n', 'Ben'],
    ['Player:\n', undefined],
    ['Player: ______\n', undefined],
    ['Player: Species: Human\n', undefined],
    ['', undefined],
  ])('a sheet with %j is played by %s', (line, player) => {
    const [character] = imported(SHEET.replace('Player: Ben\n', line)).characters;
    expect([character.name, character.player]).toEqual(['Tam Quell', player]);
  });

  test.each([
    [
      'Gunnery +2D',
      'Gunnery 2D',
      'line 10: Tam Quell: starship gunnery: 2D is less than mechanical 3D+2',
    ],
    ['Gunnery +2D', 'Gunery +2D', 'line 10: Tam Quell: Starship Gunery: this is left out'],
    ['Mechanical', 'Mechanicl', 'line 8: Tam Quell: mechanical: it is written "Mechanicl"'],
    ['Strength 2D\n', '', 'strength: not given'],
    ['CP/FP: 5/1', 'Character Points: varies', 'Character Points: cannot read "varies"'],
  ])('%j written as %j is warned of', (right, wrong, warning) => {
    expect(imported(SHEET.replace(right, wrong)).warnings).toEqual([
      expect.stringContaining(warning),
    ]);
  });

  test('a ship and its crew are read from one text', () => {
    const freighter = fixture('stat-blocks/freighter.txt');
    const { ships, characters } = imported(`${CREW}\n${freighter}`);
    expect([ships, characters]).toEqual([imported(freighter).ships, imported(CREW).characters]);
  });
});

describe('the books’ names for skills', () => {
  const craft = { id: 'ours', scale: 'starfighter', hull: '3D' };
  const capital = { id: 'ours', length: 300, hull: '3D' };

  test.each([
    [{ ...craft, length: 27 }, '6D'],
    [{ ...craft, copilot: true }, '6D'],
    [{ ...craft, length: 12 }, '5D'],
    [capital, '4D+1'],
  ])('in a battle file, %j is flown with %s', (ship, piloting) => {
    const ships = [{ ...ship, crew: { 'Starship Gunnery': '5D' }, officers: [VEXA] }];
    const [{ spec }] = given({ rules: 'd6-capital', ships }).timeline.fold.battle.ships;
    expect([spec.officers[0].skills.piloting, spec.crew.gunnery]).toEqual([piloting, '5D']);
  });

  test('a character who boards a capital ship leaves the skills of small craft, and is told', () => {
    const { character, warnings } = boarded(GAMES[0], VEXA, capital);
    expect(character.skills).toEqual({
      tactics: '3D',
      astrogation: '4D+2',
      piloting: '4D+1',
      command: '3D+2',
    });
    expect(warnings).toHaveLength(3);
    expect(warnings[0]).toContain('starship gunnery is left out');
  });
});

describe('Foundry', () => {
  const lines = COMPENDIUM.trim().split('\n');

  test('a skill whose attribute the actor lacks adds to its usual one, with a warning', () => {
    const { characters, warnings } = imported(lines[2].replaceAll(':"mec"', ':"pilotry"'));
    // Mechanical is 11 pips, and the skill 6 more.
    expect(characters[0].skills['space transports']).toBe('5D+2');
    expect(warnings.join()).toContain('there is no attribute "pilotry", so it adds to mechanical');
  });

  test('a compendium, with codes in pips', () => {
    const { ships, characters, warnings } = imported(COMPENDIUM);
    expect(ships).toMatchObject([
      {
        ...{
          name: 'Needle Interceptor',
          scale: 'starfighter',
          length: 11,
          hull: '2D+2',
          shields: '1D',
        },
        ...{ maneuverability: '3D+1', move: 6 + 2, hyperdrive: false, copilot: false },
        crew: { piloting: '6D', gunnery: '4D' },
        weapons: [
          {
            arcs: { front: 1 },
            fireControl: '2D+1',
            damage: '5D+2',
            range: '0-3/12/25',
            gunner: false,
          },
          { kind: 'ion', arcs: { rear: 2 }, damage: '3D' },
          { kind: 'missile', ammo: 4, damage: '9D' },
        ],
      },
      {
        ...{ name: 'Bulwark Frigate', length: 300, hull: '4D+1', move: 4, crewSize: 850 },
        weapons: [
          { scale: 'capital', arcs: { turret: 8 } },
          { scale: 'starfighter', arcs: { front: 6 } },
        ],
      },
    ]);
    expect(characters).toEqual([
      {
        ...{ id: 'ilsa-marr', name: 'Ilsa Marr', characterPoints: 7, forcePoints: 1 },
        attributes: {
          mechanical: '3D+2',
          technical: '2D+2',
          perception: '3D+1',
          knowledge: '2D+1',
          strength: '2D',
        },
        skills: { 'space transports': '5D+2', 'capital ship gunnery': '4D+2' },
      },
    ]);
    expect(warnings).toEqual(
      [
        /^line 1: .*2 is added to it by the effects/,
        /^line 1: .*Signal Jammer: damage: none/,
        /^line 2: .*so the crew has 3D/,
        /^line 3: .*Mudlark Freighter 6D\+2: this specialisation/,
        /^line 4: Cargo Sled is not imported: its type is "vehicle"/,
      ].map((warning) => expect.stringMatching(warning)),
    );
  });

  test('one actor, a list, and a compendium that has been edited', () => {
    const { ships, characters } = imported(COMPENDIUM);
    expect(imported(fixture('imports/character.json')).characters).toEqual(characters);
    expect(imported(`\ufeff[${lines.join(',\r\n')}]`).ships).toEqual(ships);
    expect(imported(`\`\`\`json\n${COMPENDIUM}\`\`\``).ships).toEqual(ships);
    const edits = [lines[0].replace('Needle', 'Awl'), '{"$$deleted":true,"_id":"a2"}', '{"_id":'];
    const edited = imported([...lines, ...edits].join('\n'));
    expect(edited.ships.map(({ name }) => name)).toEqual(['Awl Interceptor']);
    expect(edited.warnings.at(-1)).toMatch(/^line 7: .*not JSON/);
  });

  test('a mistyped scale is guessed from the length, and a cut file is refused', () => {
    const { ships, warnings } = imported(lines[0].replace('"score":18', '"score":183'));
    expect(ships[0].scale).toBe('starfighter');
    expect(warnings).toContainEqual(expect.stringContaining('scale: cannot read "183"'));
    expect(whyNotImported(fixture('imports/character.json').slice(0, 900))[0]).toContain(
      'not whole',
    );
  });
});
