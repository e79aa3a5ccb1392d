import { expect, test } from 'vitest';
import { duel, END, red } from '../../../test/d6-duel';

const damaged = (start, rest = {}) => duel({ red: { start, repairTeams: 9 }, ...rest });
const repair = (job, total = 10) =>
  red('repair', {
    ...(job === 'hull' || job === 'ion' ? { what: job } : { what: 'shields', arc: job }),
    rolls: { repair: total },
  });

test.each([
  ['front', 20, { shields: { front: 3 } }],
  ['ion', 20, { ion: 1 }],
  ['hull', 200, { hull: { points: 6 } }],
])('d6.damage-control: %s costs %i', (job, cost, mended) => {
  const table = damaged({ shields: { front: 2 }, ion: 2, hull: 5 }).when(repair(job, cost - 3));
  expect(table.ship('red')).toMatchObject({ shields: { front: 2 }, ion: 2, hull: { points: 5 } });
  expect(table.when(repair(job, 3)).ship('red')).toMatchObject(mended);
});

test('d6.damage-control: progress is kept between rounds, by job, and can pay more than once', () => {
  const table = damaged({ shields: { front: 0, left: 0 } }, { repairCosts: { shields: 10 } });
  table.when(repair('front', 9), END, repair('left', 4), repair('front', 14));
  expect(table.ship('red')).toMatchObject({
    shields: { front: 2, left: 0 },
    repairProgress: { front: 3, left: 4 },
  });
});

test('d6.damage-control: progress is dropped when a repair finishes the job, and by nothing else', () => {
  const table = damaged({ ion: 1, shields: { rear: 5 } }).when(
    repair('rear', 55),
    repair('ion', 15),
    END,
  );
  expect(table.ship('red')).toMatchObject({
    ion: 0,
    shields: { rear: 6 },
    repairProgress: { rear: 0, ion: 15 },
  });
});

test('d6.damage-control: an arc is mended only while the four together are short', () => {
  expect(damaged({ shields: { front: 2, rear: 10 } }).refusal(repair('front'))).toMatch(
    /nothing to mend/,
  );
  expect(
    damaged({ shields: { front: 2, rear: 9 } })
      .when(repair('front', 60))
      .ship('red').shields.front,
  ).toBe(3);
  expect(damaged({ shields: { front: 2 } }).refusal(repair('left'))).toMatch(/nothing to mend/);
});

test('d6.damage-control: two teams a round by default', () => {
  const table = duel({ red: { start: { hull: 1 } } }).when(repair('hull'), repair('hull'));
  expect(table.refusal(repair('hull'))).toMatch(/2 repair teams, and none is free/);
  expect(table.when(END).refusal(repair('hull'))).toBe('accepted');
});

test.each([
  [{ what: 'hull' }, /nothing to mend/],
  [{ what: 'ion' }, /no ion/],
  [{ what: 'shields' }, /needs an "arc"/],
  [{ what: 'hull', arc: 'left' }, /only a repair of shields/],
])('d6.damage-control: refused with %j', (fields, why) => {
  expect(duel().refusal(red('repair', fields))).toMatch(why);
});
