import ambush from '../../../../fixtures/battles/ambush.yaml?raw';
import asteroids from '../../../../fixtures/battles/asteroid-run.yaml?raw';
import blockade from '../../../../fixtures/battles/blockade-run.yaml?raw';
import dogfight from '../../../../fixtures/battles/dogfight.yaml?raw';
import lastRun from '../../../../fixtures/battles/last-run.yaml?raw';
import line from '../../../../fixtures/battles/line-of-battle.yaml?raw';

export const EXAMPLES = [
  {
    text: lastRun,
    about: 'Start here. Four friends crew a D6 freighter, and try to get away.',
  },
  { text: blockade, about: 'D6 small craft. A freighter slips fighters and a tractor beam.' },
  {
    text: asteroids,
    about: 'D6 hazards. A freighter and two fighters in an asteroid field.',
  },
  { text: ambush, about: 'D6 capital ships. A Star Destroyer against three, with no map.' },
  { text: line, about: 'D6 capital ships. Two squadrons move and turn on a map.' },
  { text: dogfight, about: 'd10 dogfights. A duel, a long shot and a missile.' },
].map((example) => ({ ...example, title: /^title: (.*)/m.exec(example.text)?.[1] ?? '' }));
