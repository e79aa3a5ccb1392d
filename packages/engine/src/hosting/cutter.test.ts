import { expect, test } from 'vitest';
import { storesOf } from '../../test/test-host';
import { chainName } from '../dice/chain';
import { Cutter } from './cutter';
import { Journal } from './journal';

/** As much of a log as says which chains it has, and how many links of each are used. */
const logWith = (...chains) => ({ fold: { record: { chains, commitments: [] } } });

test('a device stores a secret before it offers its chain, and makes another before that runs out', async () => {
  const { journal, secrets } = storesOf('phone');
  const cutter = new Cutter(new Journal(journal), secrets);
  const name = await cutter.chainToCommit(logWith());
  expect(chainName(await secrets.load(name))).toBe(name);
  expect(await cutter.chainToCommit(logWith())).toBe(name);
  expect(await cutter.chainToCommit(logWith({ name, used: 8999 }))).toBeUndefined();

  const next = await cutter.chainToCommit(logWith({ name, used: 9000 }));
  expect([next === name, chainName(await secrets.load(next))]).toEqual([false, next]);
});
