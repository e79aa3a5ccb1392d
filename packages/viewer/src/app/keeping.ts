import {
  type Arrival,
  attemptAsync,
  charactersOn,
  type FormValues,
  type HangarDefinition,
} from '@broadside/engine';
import { pageHangar } from '../storage/hangar';
import { type Fleet, formOf, rulesOf } from './fleet';

/** Keeps what was built for a battle: each ship that the hangar lacks, and each of its characters by themselves. */
export async function keepBuilt(fleet: Fleet): Promise<void> {
  const [rules, hangar] = [rulesOf(fleet), pageHangar()];
  const note = `built for ${fleet.title?.trim() ? fleet.title : 'an untitled battle'}`;
  const arrival = (kind: Arrival['kind'], definition: FormValues): Arrival => ({
    rules: rules.id,
    kind,
    note,
    definition: definition as HangarDefinition,
  });
  const crewOf = ({ definition }: Arrival): FormValues[] => charactersOn(rules, definition);

  // The battle has these ships in its log, so it starts even if the hangar cannot take them.
  await attemptAsync(async () => {
    const kept = await hangar.keep(
      fleet.ships.map((ship) => arrival('ship', formOf(fleet, ship).value)),
    );
    const stock = (await hangar.list()).filter((entry) => entry.stock);
    const nameless = new Set([undefined, ...stock.flatMap(crewOf).map(({ name }) => name)]);
    const characters = kept
      .flatMap(({ entry, how }) => (how === 'known' ? [] : crewOf(entry)))
      .filter(({ name }) => !nameless.has(name));
    await hangar.keep(characters.map(({ station: _aboard, ...one }) => arrival('character', one)));
  });
}
