import { rmSync } from 'node:fs';
import {
  type BattleOnDisk,
  firstLineOf,
  guestsAt,
  type Handover,
  type OpenTable,
  readLog,
  unwrap,
} from '@broadside/engine';
import { games, useKeptGame } from '../files/games';
import { beTheOnlyHost, gameMastersLink } from '../files/host-lock';
import { onFile } from '../files/system-error';
import { host, type Hosted, type HostOptions } from '../host/host';
import { PortInUse } from '../server/listen';
import { isSaved, readSaved, saveBattle, savedBattles, savedPath } from './battle-folder';

export type TableOptions = Pick<HostOptions, 'bind' | 'usualPort'>;

/** The data folder's battles, and those of them that this process hosts. Its caller makes one call at a time. */
export class Tables {
  readonly #hosted = new Map<string, Hosted>();

  constructor(private readonly options: TableOptions) {}

  async list(): Promise<BattleOnDisk[]> {
    return (await savedBattles()).map((battle) => ({
      ...battle,
      host: this.#hosted.has(battle.name)
        ? 'this'
        : gameMastersLink(battle.path)
          ? 'another'
          : null,
    }));
  }

  /** Takes a battle over from the browser and hosts it. If that fails, the browser's is still the only copy. */
  async receive(name: string, handover: Handover): Promise<void> {
    if (isSaved(name)) return this.host(name);
    await saveBattle(name, handover);
    try {
      await this.host(name, { seat: handover.seats, autopilot: handover.autopilot });
    } catch (error) {
      rmSync(savedPath(name));
      throw error;
    }
  }

  /** Does nothing if the battle is hosted already, here or by another process. */
  async host(name: string, options: Partial<HostOptions> = {}): Promise<void> {
    if (this.open(name)) return;
    const path = savedPath(name);
    const firstLine = firstLineOf(await readSaved(path));
    await useKeptGame(unwrap(readLog(firstLine, games())).timeline);
    try {
      this.#hosted.set(name, await host(path, { seat: [], ...this.options, ...options }));
    } catch (error) {
      if (!(error instanceof PortInUse)) throw error;
      const other = [...this.#hosted.values()].find(({ port }) => port === error.port);
      const holder = other
        ? `“${other.timeline.start.title}” is being hosted there. Stop hosting that, under Battles, and try again`
        : 'another program is using it. End that program and try again';
      throw new PortInUse(
        error.port,
        `the players’ links lead to port ${error.port}, and ${holder}`,
      );
    }
  }

  /** Null unless the battle is being hosted. */
  open(name: string): OpenTable | null {
    const hosted = this.#hosted.get(name);
    if (!hosted) {
      const ownLink = gameMastersLink(savedPath(name));
      return ownLink === undefined ? null : { ownLink };
    }
    const { seats, watch } = hosted.invitations();
    const { timeline, table } = hosted;
    const guests = guestsAt(timeline, table.view);
    const players = { title: timeline.start.title, guests, invitations: { seats, watch } };
    return { ownLink: hosted.ownLink(), players };
  }

  async stop(name: string): Promise<void> {
    await this.#hosted.get(name)?.close();
    this.#hosted.delete(name);
  }

  async delete(name: string): Promise<void> {
    await this.stop(name);
    const path = savedPath(name);
    const release = await beTheOnlyHost(path);
    await onFile('write', path, () => rmSync(path)).finally(release);
  }
}
