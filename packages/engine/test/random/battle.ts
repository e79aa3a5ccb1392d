import { decide, standingSince } from '../../src';
import { given, ordering } from '../table';
import { sha256 } from '../verifier';
import { Chance, type RandomGame } from './game';

const PEOPLE = ['Ana', 'Ben', undefined];

/**
 * A battle that is a function of its seed: the game's own random orders, given at once or by
 * asking, with engine dice, typed faces and bare totals, and all the orders about the log.
 */
export function randomBattle(
  game: RandomGame,
  seed: number,
  { orders = 25, corrections = true } = {},
) {
  const chance = new Chance(seed);
  const secret = corrections && chance.oneIn(3) ? sha256(`secret ${seed}`) : undefined;
  const table = given({ ...game.setup(chance), seed: `seed ${seed}` }, { secret });
  let clock = chance.maybe(2, () => Date.UTC(2026, 0, 1));
  const recording = () => ({
    secrets: table.secrets,
    at: clock && new Date((clock += 1000 * chance.int(0, 90))).toISOString().replace('.000', ''),
  });
  const attempt = (change) => change.ok && table.take(change);

  for (let turn = 0; turn < orders; turn++) {
    const { timeline } = table;
    const order =
      corrections && chance.oneIn(5)
        ? aboutTheLog(chance, game, timeline)
        : game.order(chance, timeline.fold.battle);
    attempt(
      ordering(
        timeline,
        { by: chance.pick(PEOPLE), ...order },
        { ...recording(), ask: chance.oneIn(3) },
      ),
    );

    for (let pending; (pending = table.state.pending);) {
      if (corrections && chance.oneIn(25) && !timeline.fold.record.redo) table.when('undo');
      else
        table.take(
          decide(timeline, { kind: 'answer', answer: answerTo(chance, pending) }, recording()),
        );
    }
    if (secret && chance.oneIn(15)) {
      const nextSecret = sha256(`secret ${seed} ${turn}`);
      table.known.push(nextSecret);
      const options = { ...recording(), freshSecret: () => nextSecret };
      attempt(decide(timeline, { kind: 'reveal', lost: chance.oneIn(4) }, options));
    }
  }
  return table;
}

export function aboutTheLog(chance: Chance, game: RandomGame, timeline) {
  const { seq = 0, battle = timeline.fold.battle } =
    chance.pick(standingSince(timeline.fold)) ?? {};
  const roll = timeline
    .between(seq, timeline.endOf(seq))
    .find(({ type }) => type === 'dice-rolled')?.data;
  const amount = chance.pick(timeline.rules.adjustsInDice ? ['+2D', '-1D', '+1'] : [3, -3]);
  const other = game.order(chance, battle);
  const ship = chance.pick(timeline.fold.battle.ships);
  return chance.pick([
    { do: 'undo' },
    { do: 'note', text: 'A lull' },
    { do: 'done', ship: ship.id },
    { do: 'goals', set: { [ship.spec.side]: { protect: [ship.id], rounds: 3 } } },
    { do: 'phrase', text: `phrase ${chance.int(0, 99)}` },
    { do: 'dispute', seq, text: 'Really?' },
    { do: 'resolve', dispute: timeline.fold.record.disputes[0], verdict: 'stands', why: 'Really' },
    { do: 'amend', seq, drop: true, why: 'Never given' },
    { do: 'amend', seq, set: other, why: 'Another order' },
    { do: 'amend', seq, set: roll && { adjust: { [roll.name]: amount } }, why: 'A modifier' },
    {
      do: 'amend',
      seq,
      set: roll && { rolls: { [roll.name]: facesFor(chance, roll) } },
      why: 'Misread',
    },
  ]);
}

function answerTo(chance: Chance, pending) {
  if (pending.kind === 'choice') return chance.pick(pending.options);
  if (pending.offer && chance.oneIn(3))
    return { [pending.offer.name]: chance.pick(pending.offer.options.slice(0, 4)) };
  const faces = facesFor(chance, pending);
  const total = faces.reduce((a, b) => a + b, pending.modifier);
  return chance.pick([
    pending.typedOnly ? faces : 'engine',
    faces,
    { faces, by: 'Cy' },
    pending.wildOne || pending.gained ? faces : { total },
  ]);
}

export function facesFor(chance: Chance, { sides, dice, style }) {
  const faces = [];
  for (let die = 1; die <= dice; die++) {
    const again = style === 'exploding' || (style === 'wild' && die === dice);
    do faces.push(chance.int(1, sides));
    while (again && faces.at(-1) === sides);
  }
  return faces;
}
