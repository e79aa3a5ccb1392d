import { expect, test } from 'vitest';
import { useSite } from './site';
import { audited, DUEL, TablePage } from './table-page';

const site = useSite();
const TYPED = DUEL.replace('options: {wildOne: ask}', 'diceFrom: typed');

/** Opens Amend on the order that is the event `seq`. */
async function amend(table: TablePage, seq: number) {
  await table.seek(seq);
  await table.click('The battle > More', 'Amend');
}

test('an amendment asks for the dice it lacks, names what it skips, and is undone whole', async () => {
  const table = await TablePage.start(await site.open(), TYPED);
  // 19 misses at long range, which needs 20. The corvette then fires back and misses.
  await table.click('Ships > Cruiser', 'Range > long', 'Throw at the table', 'No');
  await table.total(19);
  const reply = (await table.state()).seq + 1;
  await table.click('Ships > Corvette', 'Throw at the table', 'No');
  await table.total(8);
  await table.click('0');
  const { ships } = await table.state();

  await amend(table, 1);
  await table.click('Range > short');
  expect(await table.question()).toMatch(/6D\+1.*damage|damage.*6D\+1/);
  await table.faces('666');
  expect(await table.text('[role=alert]')).toMatch(/6 faces/);
  // Five sixes, and a wild die that shows 6 eighteen times and then 2: 141 with the pip.
  await table.faces(`${'6'.repeat(23)}2`);
  expect(await table.question()).toMatch(/resistance/);
  await table.total(12);
  expect(await table.text('.consequences')).toMatch(
    new RegExp(`Order ${reply} would be skipped \\(Corvette .*Status: active → destroyed`),
  );
  await table.type('Why', 'It was closer', { enter: true });
  expect((await table.state()).ships.corvette.status).toBe('destroyed');

  await table.click('Undo the amendment');
  expect((await table.state()).ships).toEqual(ships);
  await table.click('The battle > More');
  const { path } = await table.download('Download the log');
  expect(audited(path, await table.receipt()).ok).toBe(true);
});

test('a later order whose pool grows is named, and Amend reads faces without spaces', async () => {
  const table = await TablePage.start(await site.open(), TYPED);
  await table.click('Ships > Corvette', 'Orders > More', 'Ruling');
  await table.type('Ion', '1D');
  await table.type('Why', 'A storm', { enter: true });
  const shot = (await table.state()).seq + 1;
  // Gunnery 4D less 1D of ion.
  await table.click('Range > long', 'Throw at the table', 'No');
  await table.faces('222');
  await table.click('0');

  await amend(table, 1);
  await table.click('Drop it > yes');
  expect(await table.question()).toContain(`rder ${shot}`);
  await table.click('Face 3');
  if (await table.button('Record').count()) await table.click('Record');
  await table.type('Why', 'No storm', { enter: true });

  await table.click('The battle > More', 'Amend');
  await table.unfold('Dice');
  await table.type('Dice for attack', '4445');
  await table.type('Why', 'Misread', { enter: true });
  await table.click('The battle > More');
  const { text } = await table.download('Download the log');
  const faces = [...text.matchAll(/"faces":\[(.*?)\]/g)].map(([, list]) => list);
  expect(faces).toEqual(['2,2,2', '2,2,3,2', '4,4,4,5']);
});

test('an amendment flags a total whose dice it changes, and asks a choice that it brings up', async () => {
  const table = await TablePage.start(await site.open(), DUEL);
  await table.click('Ships > Cruiser', 'Range > long', 'Throw at the table', 'No');
  await table.total(19);

  await amend(table, 1);
  await table.unfold('Guns');
  await table.type('Guns', '3');
  expect(await table.text('.consequences')).toMatch(/attack roll of order 1 was typed as a total/);
  await table.unfold('Dice');
  await table.type('Dice for attack', '22222221');
  expect(await table.text('.consequences')).toMatch(/depends on a new choice.*wild die shows 1/);
  await table.type('Why', 'Misread', { enter: true });
  expect((await table.state()).pending).toMatchObject({ name: 'wildOne' });
  await table.click('count');
  expect((await table.state()).pending).toBeNull();
});
