import { expect, test } from 'vitest';
import { ownAddresses } from './addresses';

const adapter = (address, more) => [
  {
    address,
    family: 'IPv4',
    internal: false,
    mac: 'a4:83:e7:01:02:03',
    netmask: '255.255.255.0',
    ...more,
  },
];

test.each([
  ['VirtualBox Host-Only Network', adapter('192.168.56.1')],
  ['Ethernet 2', adapter('192.168.56.7', { mac: '0a:00:27:00:00:0b' })],
  ['VMware Network Adapter VMnet8', adapter('192.168.80.2')],
  ['bridge100', adapter('192.168.64.1')],
  ['Ethernet', adapter('169.254.13.9')],
  ['wg0', adapter('192.168.9.2')],
  ['Office', adapter('192.168.9.2', { netmask: '255.255.255.255' })],
  ['Ethernet 3', adapter('100.101.4.5')],
])('the home network comes before %s, which is still offered', (name, other) => {
  const adapters = { [name]: other, 'Wi-Fi': adapter('10.0.0.23') };
  expect(ownAddresses(undefined, adapters)).toEqual(['10.0.0.23', other[0].address]);
});

test('with no network there is loopback, and a bound host has only its own address', () => {
  expect(ownAddresses(undefined, { lo: adapter('127.0.0.1', { internal: true }) })).toEqual([
    '127.0.0.1',
  ]);
  expect(ownAddresses('::1', { en0: adapter('10.0.0.23') })).toEqual(['[::1]']);
});
