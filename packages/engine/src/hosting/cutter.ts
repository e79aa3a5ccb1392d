import { chainName, RENEW_AFTER } from '../dice/chain';
import { chainOf } from '../dice/seal';
import { askedChainAt } from '../driver/pending';
import type { SecretStore } from '../live/stores';
import { deviceChain } from '../log/dice-record';
import type { History } from '../log/history';
import type { Journal } from './journal';

/** A device's half of cut dice: its chains, and the link that is due. */
export class Cutter {
  /** The name of the chain that it offers to cut with. */
  chain: string | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly secrets: SecretStore,
  ) {}

  /** Makes a chain if there is none with links to spare. Gives its name if the log does not have it yet. */
  async chainToCommit({ fold: { record } }: History): Promise<string | undefined> {
    // The secret is looked for each time, since a browser may clear its storage while the page is open.
    this.chain = await this.#latest();
    const known = deviceChain(record, this.chain ?? null);
    const spent = known ? known.used >= RENEW_AFTER : record.commitments.includes(this.chain ?? '');
    if (this.chain === undefined || spent) {
      const secret = this.secrets.fresh();
      const chain = chainName(secret);
      await this.secrets.save(chain, secret);
      await this.journal.add({ did: 'make-chain', chain });
      this.chain = chain;
    }
    return deviceChain(record, this.chain) ? undefined : this.chain;
  }

  /** The link to send, if the stored and audited copy ends by asking one of this device's chains for it. */
  async cutToSend(copy: History): Promise<{ after: number; link: string } | undefined> {
    const after = copy.length - 1;
    const asked = askedChainAt(copy, after);
    const mine = asked && this.journal.all('make-chain').some(({ chain }) => chain === asked.name);
    const link = mine ? (await this.#linksOf(asked.name))?.[asked.used] : undefined;
    if (link === undefined) return undefined;
    await this.journal.add({ did: 'cut', asked: after });
    return { after, link };
  }

  async #latest(): Promise<string | undefined> {
    const chain = this.journal.all('make-chain').at(-1)?.chain;
    return chain !== undefined && (await this.#linksOf(chain)) ? chain : undefined;
  }

  async #linksOf(name: string): Promise<readonly string[] | undefined> {
    const secret = await this.secrets.load(name);
    return chainOf(name, () => secret);
  }
}
