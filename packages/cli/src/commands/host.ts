import { diceInWords, listed, playsInWords } from '@broadside/engine';
import { InvalidArgumentError, Option } from 'commander';
import type { Hosted, HostOptions } from '../host/host';
import { Failure } from '../terminal/failure';
import { colour, print } from '../terminal/output';
import { type Json, portNumber, Subcommand } from './subcommand';

type Options = Omit<HostOptions, 'webhook'> & Json & { readonly webhook?: string };

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export const hostCommand = (): Subcommand =>
  new Subcommand('host', 'host a table, with each player on their own phone')
    .description(
      'Serves one battle, and prints the game master’s link, and a link and a QR code for each seat and for watchers. A new log has cut dice, which nobody alone can foresee. Start it again at any time, and the same links work.',
    )
    .argument('<file>', 'a log to go on with, or a battle file whose ships start a new one')
    .option('-o, --output <log>', 'for a battle file: the log to write')
    .option('--force', 'start afresh, in place of that log')
    .option(
      '--seat <name=what>',
      'a player, and their sides, ships or SHIP/CHARACTER with commas between; give it once for each (default: a seat for each player that the battle names)',
      addSeat,
      [],
    )
    .option('--port <n>', 'the port; 0 takes any (default: the last one, or 4681)', portNumber)
    .option(
      '--bind <address>',
      'listen only on this address (default: every interface, or 127.0.0.1 with an https --url)',
    )
    .option('--url <base>', 'the address for links to carry, behind a tunnel or proxy', baseAddress)
    .addOption(
      new Option('--webhook <url>', 'post each order to a Discord channel').env(
        'BROADSIDE_WEBHOOK',
      ),
    )
    .json()
    .examples(
      'host ambush.yaml -o tonight.battle.jsonl --seat Ana=liberty --seat Ben=Empire',
      'host tonight.battle.jsonl --seat Ben=heron/vex',
      'host tonight.battle.jsonl --url https://table.example.org',
    )
    .action(async (path: string, options: Options) => {
      const webhook = options.webhook ? webhookAddress(options.webhook) : undefined;
      const { host } = await import('../host/host');
      const hosted = await host(path, { ...options, webhook });
      const stop = (): void => {
        // With these gone, a second Ctrl-C ends the process without waiting for Discord.
        for (const signal of SIGNALS) process.off(signal, stop);
        void hosted.close().finally(() => process.exit());
      };
      for (const signal of SIGNALS) process.on(signal, stop);
      if (options.json) print(JSON.stringify({ url: hosted.url, ...hosted.links }));
      else await printInvitations(hosted);
    });

function addSeat(text: string, earlier: HostOptions['seat']): HostOptions['seat'] {
  const [, name, list] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined || list === undefined)
    throw new InvalidArgumentError('Write it like Ana=Rebel, Ben=falcon,x-wing or Cy=heron/vex.');
  const what = list.split(',').map((word) => word.trim());
  const same = earlier.find((seat) => seat.name === name.trim());
  return [
    ...earlier.filter((seat) => seat !== same),
    { name: name.trim(), what: [...(same?.what ?? []), ...what.filter(Boolean)] },
  ];
}

function webAddress(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && ['http:', 'https:'].includes(url.protocol) ? url : undefined;
}

/** It ends in a slash, because the page finds its scripts and the API beside itself. */
function baseAddress(text: string): URL {
  const url = webAddress(text);
  if (!url || url.search || url.hash)
    throw new InvalidArgumentError('Write it like https://table.example.org, with no ? or #.');
  return new URL(url.pathname.replace(/\/?$/, '/'), url);
}

/** Commander would quote a bad address in its message, and this one is a secret. */
function webhookAddress(text: string): URL {
  const url = webAddress(text.trim());
  if (!url) throw new Failure('the webhook is not a web address. Copy it from Discord again');
  return url;
}

async function printInvitations({ log, timeline, table, links }: Hosted): Promise<void> {
  const { printQrCode } = await import('../terminal/qr-code');
  const invite = (heading: string, link: string): void => {
    print();
    print(heading, colour.bold);
    print(link);
    printQrCode(link);
  };
  print(`${timeline.start.title} is recorded in ${log}. ${diceInWords(timeline)}`);
  print();
  // Players point their phones at this screen, so the game master's link has no code to scan.
  print('The game master (keep this one to yourself)', colour.bold);
  print(links.gm);
  for (const { name, what } of table.view.seats) {
    const link = links.seats[name];
    if (link !== undefined) invite(`${name}: ${listed(playsInWords(timeline, what))}`, link);
  }
  invite('Watchers', links.watch);
  print();
  print('Press Ctrl-C to stop. The same links work when you host this log again.', colour.dim);
}
