import { counted } from '../../base/words';
import { CheckResolved } from '../../rules/common-outcomes';
import {
  checkHeadline,
  type Headline,
  headline,
  type Headlines,
  headlinesOf,
} from '../../rules/headline';
import type { Voice } from '../../rules/voice';
import { Destroyed } from './aftermath';
import { AxisRoll, Rolled } from './axis-roll';
import { Check, Command } from './bridge';
import { Declare, partToMend, SetShields } from './craft';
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

/** An order that takes effect only if its roll succeeds. */
function attempt(say: Say, ship: string, [does, toDo]: [string, string], effect: string): Headline {
  const success = say.outcome(CheckResolved)?.success;
  if (success) return headline(`${say.short(ship)} ${does}`, 'success', effect);
  return success === undefined
    ? headline(`${say.short(ship)} tries to ${toDo}`)
    : headline(`${say.short(ship)} fails to ${toDo}`, 'miss');
}

export const HEADLINES: Headlines = new Map([
  ...HEADLINES_ABOARD,
  of(Fire, shotHeadline),
  of(Tractor, tractorHeadline),
  of(BreakFree, ({ ship }, say) => {
    const { freed, pulled } = say.outcome(StruggleResolved) ?? {};
    if (freed) return headline(`${say.short(ship)} breaks free of the tractor beam`, 'success');
    const text = `${say.short(ship)} fights the tractor beam`;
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
  of(Plot, ({ ship }, say) => headline(`${say.short(ship)} starts to plot a jump`)),
  of(Jump, ({ ship }, say) => {
    const result = say.outcome(JumpResolved)?.result;
    if (result === 'failed') return headline(`${say.short(ship)} fails to jump`, 'miss');
    if (!result) return headline(`${say.short(ship)} tries to jump`);
    return headline(
      `${say.short(ship)} jumps to hyperspace`,
      'success',
      result === 'mishap' && 'with a mishap',
    );
  }),
  of(Declare, ({ ship, actions }, say) =>
    headline(`${say.short(ship)} declares ${counted(actions, 'action')}`),
  ),
  of(SetShields, ({ ship, arcs }, say) => {
    const cover = ARCS.flatMap((arc) => (arcs[arc] === undefined ? [] : `${arc} ${arcs[arc]}`));
    return attempt(say, ship, ['angles its shields', 'angle its shields'], cover.join(', '));
  }),
  of(EndRound, (_order, say) => {
    const lost = say.outcomes(Destroyed).map(({ ship }) => `${say.short(ship)} blows up`);
    return headline(`Round ${say.before.round} ends`, lost.length > 0 ? 'kill' : 'plain', ...lost);
  }),
  of(Evade, ({ ship, full }, say) => {
    const evaded = say.outcome(Evaded);
    const text = `${say.short(ship)} evades${full ? ' fully' : ''}`;
    return headline(text, 'plain', evaded && `difficulty ${full ? '+' : ''}${evaded.total}`);
  }),
  of(Move, ({ ship, terrain }, say) => {
    if (terrain !== undefined) return terrainHeadline(ship, say);
    const moved = say.outcome(Moved);
    return headline(`${say.short(ship)} moves${moved ? ` to ${formatPoint(moved.to)}` : ''}`);
  }),
  of(AxisRoll, ({ ship }, say) => {
    const now = say.outcome(Rolled)?.now;
    const attitude = now && (now.inverted ? 'upside down' : 'upright again');
    return headline(`${say.short(ship)} rolls over`, 'plain', attitude);
  }),
  of(ShiftShields, ({ ship, from, to, points }, say) =>
    attempt(
      say,
      ship,
      ['shifts shields', 'shift shields'],
      `${counted(points, 'point')} from ${from} to ${to}`,
    ),
  ),
  of(Power, ({ ship, from, to, dice }, say) =>
    attempt(say, ship, ['moves power', 'move power'], `${dice}D from ${from} to ${to}`),
  ),
  of(Repair, (order, say) => {
    const { ship } = order;
    const craft = say.ship(ship);
    if (craft?.spec.scale === 'starfighter')
      return craftRepairHeadline(ship, partToMend(craft, order), say);
    const text = `${say.short(ship)} makes repairs`;
    const { job, mended } = say.outcome(Repaired) ?? {};
    if (!job) return headline(text);
    if (!mended) return headline(text, 'plain', 'nothing mended yet');
    const done = job === 'ion' ? `${mended}D of ion cleared` : `${jobName(job)} +${mended}`;
    return headline(text, 'success', done);
  }),
  of(Command, ({ ship, priorities }, say) =>
    headline(`${say.short(ship)} sets priorities`, 'plain', ...priorities),
  ),
  of(Check, ({ ship, skill }, say) =>
    checkHeadline(`${say.short(ship)} ${skill ? `rolls ${skill}` : 'makes a check'}`, say),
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
