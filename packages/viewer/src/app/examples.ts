import ambush from '../../../../fixtures/battles/ambush.yaml?raw';
import asteroids from '../../../../fixtures/battles/asteroid-run.yaml?raw';
import blockade from '../../../../fixtures/battles/blockade-run.yaml?raw';
import dogfight from '../../../../fixtures/battles/dogfight.yaml?raw';
import line from '../../../../fixtures/battles/line-of-battle.yaml?raw';

export const EXAMPLES = [
  {
    text: blockade,
    about: 'Start here. A D6 freighter slips fighters and a tractor beam, and jumps away.',
  },
  {
    text: asteroids,
    about: 'D6 characters. Four friends crew one freighter through an asteroid field.',
  },
  { text: ambush, about: 'D6 capital ships. A Star Destroyer against three, with no map.' },
  { text: line, about: 'D6 capital ships. Two squadrons move and turn on a map.' },
  { text: dogfight, about: 'd10 dogfights. A duel, a long shot and a missile.' },
].map((example) => ({ ...example, title: /^title: (.*)/m.exec(example.text)?.[1] ?? '' }));
