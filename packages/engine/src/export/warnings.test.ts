import { expect, test } from 'vitest';
import { reachWarnings } from './warnings';

test.each([
  '192.168.1.5:4681',
  '10.0.0.2',
  '172.31.0.9',
  '169.254.1.1',
  '100.64.0.1',
  '[fd12::1]',
  'den.local',
  'laptop:4681',
])('a link to %s is said to be local', (host) =>
  expect(reachWarnings(`http://${host}/#b2.x`)).toEqual([expect.stringContaining('local network')]),
);

test.each(['table.example', '172.32.0.9', '192.168.1.5.example.org', 'local.example'])(
  'a link to %s is not',
  (host) => expect(reachWarnings(`https://${host}/#b2.x`)).toEqual([]),
);
