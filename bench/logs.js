// Long logs that are real battles: a fixture fought over and over, with its ships made whole between times.
import { readFileSync } from 'node:fs';

const GAMES = {
  'd6-capital': {
    fixture: 'ambush',
    whole: ({ hull, shields }) => ({ hull: hull.points, shields, ion: 0 }),
  },
  'd10-dogfight': {
    fixture: 'convoy',
    whole: ({ hp, shield, ammo, modules, crew }) => ({
      ...{ hp, shield, ammo, lock: null, charging: false },
      modules: Object.fromEntries(Object.entries(modules).map(([id, module]) => [id, module.hp])),
      crew: Object.fromEntries(
        Object.entries(crew).map(([id, { hp, effort }]) => [id, { hp, effort }]),
      ),
    }),
  },
};

export const RULE_SETS = Object.keys(GAMES);

/** The lines of a log of exactly so many events. */
export function longLog(
  { decide, formatEvent, LogFeed, parseBattleFile, startBattle, stateAt, unwrap },
  rules,
  events,
) {
  const { fixture, whole } = GAMES[rules];
  const file = unwrap(
    parseBattleFile(
      readFileSync(new URL(`../fixtures/battles/${fixture}.yaml`, import.meta.url), 'utf8'),
    ),
  );
  const feed = new LogFeed({ timeline: unwrap(startBattle(file, { seed: 'bench' })) });
  const { timeline } = feed;
  const refit = Object.entries(stateAt(timeline).ships).map(([ship, sheet]) => ({
    do: 'ruling',
    ship,
    set: { ...whole(sheet), withdrawn: false },
    why: 'Refit',
  }));
  const fight = file.orders.filter((order) => order.do !== 'end-battle');

  const give = (order) => {
    const change = decide(timeline, { kind: 'order', order });
    if (change.ok) feed.grow(change.value.after);
  };
  while (timeline.length < events) {
    fight.forEach(give);
    for (const { id } of stateAt(timeline).missiles ?? [])
      give({ do: 'ruling', missile: id, why: 'Refit' });
    [...refit, 'end-round'].forEach(give);
  }
  return timeline.events.slice(0, events).map(formatEvent);
}
