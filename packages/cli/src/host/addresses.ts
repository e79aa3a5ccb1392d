import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

export const isEveryInterface = (bind: string | undefined): bind is undefined | '0.0.0.0' | '::' =>
  bind === undefined || bind === '0.0.0.0' || bind === '::';

/** Adapters that lead to containers, virtual machines or a VPN, and not to the phones in the room. */
const VIRTUAL_NAME =
  /^(br-|bridge\d|lx[cd]|cni|podman|veth|virbr|vnic|u?tun|tap|wg|zt|feth|ppp|ipsec)|docker|vbox|virtualbox|vmnet|vmware|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi/i;
/** Windows may call those "Ethernet 2", but their hardware addresses tell: a tunnel, VirtualBox, VMware, Docker. */
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56:c0|02:42)/i;

/** Lower is likelier to be the home network. */
function doubtAbout(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  // A machine gives itself such an address when it has found no network.
  if (address.startsWith('169.254.')) return 5;
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || netmask === '255.255.255.255') return 4;
  // On a home network the router is number 1, so a machine that is number 1 made that network itself.
  if (address.endsWith('.1')) return 3;
  if (address.startsWith('192.168.')) return 0;
  return /^(10|172\.(1[6-9]|2\d|3[01]))\./.test(address) ? 1 : 2;
}

/** Every address at which others may reach this machine, the likeliest first. */
export function ownAddresses(
  bind: string | undefined,
  adapters = networkInterfaces(),
): [string, ...string[]] {
  if (!isEveryInterface(bind)) return [bind.includes(':') ? `[${bind}]` : bind];
  const [first = '127.0.0.1', ...others] = Object.entries(adapters)
    .flatMap(([name, infos = []]) =>
      infos.map((info) => ({ ...info, doubt: doubtAbout(name, info) })),
    )
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .toSorted((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
  return [first, ...others];
}
