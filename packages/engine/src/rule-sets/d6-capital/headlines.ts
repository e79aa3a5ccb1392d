import { counted } from '../../base/words';
import { CheckResolved } from '../../rules/common-outcomes';
import {
  checkHeadline,
  type Headline,
  headline,
  type Headliner,
  type Headlines,
  headlinesOf,
} from '../../rules/headline';
import type { OrderKind } from '../../rules/order-kind';
import type { Voice } from '../../rules/voice';
import { Destroyed } from './aftermath';
import { AxisRoll, Rolled } from './axis-roll';
import { Check, Command } from './bridge';
import { Declare, partToMend, SetShields } from './craft';
import { briefSubjectOf, type ShipOrder, type Subject } from './duties';
import { Power, ShiftShields } from './engineering';
import { Evade, Evaded } from './evasion';
import { BreakFree, Fire, Release, StruggleResolved, Tractor } from './fire';
import { Move, Moved } from './flying';
import { formatPoint } from './geometry';
import { craftRepairHeadline, HEADLINES_ABOARD, terrainHeadline } from './headlines-aboard';
import { shotHeadline, tractorHeadline } from './headlines-of-shots';
import { Jump, JumpResolved, Plot } from './hyperspace';
import { jobName, Repair, Repaired } from './repair';
import { EndRound } from './rounds';
import { Ruling, settingInWords } from './rulings';
import type { Battle } from './sheet';
import { ARCS } from './terms';

type Say = Voice<Battle>;

const of = headlinesOf<Battle>();

/** A headline about whoever carries the order out: the character at its station, or else the ship. */
const by = <O extends ShipOrder>(
  kind: OrderKind<O>,
  write: (subject: Subject, order: O, say: Say) => Headline,
): [string, Headliner] => of(kind, (order, say) => write(briefSubjectOf(say, order), order, say));

/** An order that takes effect only if its roll succeeds. */
function attempt(say: Say, who: string, [does, toDo]: [string, string], effect: string): Headline {
  const success = say.outcome(CheckResolved)?.success;
  if (success) return headline(`${who} ${does}`, 'success', effect);
  return success === undefined
    ? headline(`${who} tries to ${toDo}`)
    : headline(`${who} fails to ${toDo}`, 'miss');
}

export const HEADLINES: Headlines = new Map([
  ...HEADLINES_ABOARD,
  of(Fire, shotHeadline),
  of(Tractor, tractorHeadline),
  by(BreakFree, ({ who, ship, person }, _order, say) => {
    const { freed, pulled } = say.outcome(StruggleResolved) ?? {};
    if (freed)
      return headline(
        `${who} breaks ${person ? `${ship} ` : ''}free of the tractor beam`,
        'success',
      );
    const text = `${who} fights the tractor beam`;
    if (pulled === undefined) return headline(text);
    return headline(
      text,
      'miss',
      'still held',
      pulled > 0 && `pulled in ${counted(pulled, 'unit')}`,
    );
  }),
  of(Release, ({ ship, target }, say) =>
    headline(`${say.short(ship)} releases ${say.short(target)}`),
  ),
  by(Plot, ({ who }) => headline(`${who} starts to plot a jump`)),
  by(Jump, ({ who, ship, person }, _order, say) => {
    const result = say.outcome(JumpResolved)?.result;
    if (result === 'failed') return headline(`${who} fails to jump`, 'miss');
    if (!result) return headline(`${who} tries to jump`);
    return headline(
      `${who} ${person ? `takes ${ship} into` : 'jumps to'} hyperspace`,
      'success',
      result === 'mishap' && 'with a mishap',
    );
  }),
  by(Declare, ({ who }, { actions }) => headline(`${who} declares ${counted(actions, 'action')}`)),
  by(SetShields, ({ who, its }, { arcs }, say) => {
    const cover = ARCS.flatMap((arc) => (arcs[arc] === undefined ? [] : `${arc} ${arcs[arc]}`));
    return attempt(say, who, [`angles ${its} shields`, `angle ${its} shields`], cover.join(', '));
  }),
  of(EndRound, (_order, say) => {
    const lost = say.outcomes(Destroyed).map(({ ship }) => `${say.short(ship)} blows up`);
    return headline(`Round ${say.before.round} ends`, lost.length > 0 ? 'kill' : 'plain', ...lost);
  }),
  by(Evade, ({ who }, { full }, say) => {
    const evaded = say.outcome(Evaded);
    const text = `${who} evades${full ? ' fully' : ''}`;
    return headline(text, 'plain', evaded && `difficulty ${full ? '+' : ''}${evaded.total}`);
  }),
  by(Move, (subject, { terrain }, say) => {
    const { who, ship, person } = subject;
    if (terrain !== undefined) return terrainHeadline(subject, say);
    const moved = say.outcome(Moved);
    return headline(
      `${who} ${person ? `flies ${ship}` : 'moves'}${moved ? ` to ${formatPoint(moved.to)}` : ''}`,
    );
  }),
  by(AxisRoll, ({ who, ship, person }, _order, say) => {
    const now = say.outcome(Rolled)?.now;
    const attitude = now && (now.inverted ? 'upside down' : 'upright again');
    return headline(`${who} rolls ${person ? `${ship} ` : ''}over`, 'plain', attitude);
  }),
  by(ShiftShields, ({ who }, { from, to, points }, say) =>
    attempt(
      say,
      who,
      ['shifts shields', 'shift shields'],
      `${counted(points, 'point')} from ${from} to ${to}`,
    ),
  ),
  by(Power, ({ who }, { from, to, dice }, say) =>
    attempt(say, who, ['moves power', 'move power'], `${dice}D from ${from} to ${to}`),
  ),
  by(Repair, (subject, order, say) => {
    const craft = say.ship(order.ship);
    if (craft?.spec.scale === 'starfighter')
      return craftRepairHeadline(subject, partToMend(craft, order), say);
    const text = `${subject.who} makes repairs`;
    const { job, mended } = say.outcome(Repaired) ?? {};
    if (!job) return headline(text);
    if (!mended) return headline(text, 'plain', 'nothing mended yet');
    const done = job === 'ion' ? `${mended}D of ion cleared` : `${jobName(job)} +${mended}`;
    return headline(text, 'success', done);
  }),
  by(Command, ({ who }, { priorities }) =>
    headline(`${who} sets priorities`, 'plain', ...priorities),
  ),
  by(Check, ({ who }, { skill }, say) =>
    checkHeadline(`${who} ${skill ? `rolls ${skill}` : 'makes a check'}`, say),
  ),
  of(Ruling, ({ ship, set }, say) => {
    const destroyed = say.outcome(Destroyed);
    return headline(
      `Ruling on ${say.short(ship)}`,
      destroyed ? 'kill' : 'plain',
      settingInWords(set, say.ship(ship)),
      destroyed && 'destroyed',
    );
  }),
]);
