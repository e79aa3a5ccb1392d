import { capitalised, isGone, sum } from '@broadside/engine';
import { type Box, boxAround, type Line, linePath, type Size } from '../drawing/geometry';
import { classes, type Drawing, el, ink, path } from '../drawing/svg';
import { drawText, type Paragraph, type TextWidth, wrap } from '../drawing/text';
import type { Moment } from '../model/moment';
import { callout, type Cue, type Tone } from '../rule-sets/rule-set-view';
import { uTurnOf, waitingMissiles } from './missiles';
import { gapBetween, type Placed, placeNear } from './placement';
import type { Scene } from './scene';
import { flightOf } from './shots';
import type { Token } from './token';

interface CalloutText extends Size {
  readonly parts: readonly (Paragraph & { readonly tone?: Tone })[];
}

const PADDING = { x: 7, y: 4 };

/** What happened to each ship in this step, in a few words next to it. */
export function drawCallouts(scene: Scene, since: number): Drawing {
  const { moment, frame, textWidth } = scene;
  const ships = [...scene.tokens.values()];
  const taken = [...scene.labels.values()].map(({ box }) => box).concat(missilesIn(scene));
  const around = { field: frame.field, ships, taken, lines: linesIn(scene) };
  return ships.map((token) => {
    const callouts = [...moment.cues, ...statusChange(token, moment)]
      .filter((cue) => cue.kind === 'callout')
      .filter(({ ship }) => ship === token.ship.id);
    if (callouts.length === 0) return undefined;
    const place = (lines: readonly { text: string; tone?: Tone }[]): Placed<CalloutText> => {
      const shapes = [shaped(lines, 180, textWidth), shaped(lines, 80, textWidth)] as const;
      return placeNear(token, { shapes, direction: 0, keepApart: scene.crowded }, around);
    };
    const bare = place(callouts);
    const placed = isPlainlyOf(token, bare.box, ships)
      ? bare
      : place([{ text: token.name }, ...callouts]);
    taken.push(placed.box);
    return drawCallout(placed, since < moment.at);
  });
}

function shaped(
  lines: readonly { text: string; tone?: Tone }[],
  maxWidth: number,
  textWidth: TextWidth,
): CalloutText {
  const parts = lines.map(({ text, tone }) => {
    return { ...wrap(text, { size: 12, bold: true }, maxWidth, textWidth), tone };
  });
  const width = Math.max(...parts.map((part) => part.width)) + 2 * PADDING.x;
  return { parts, width, height: sum(parts.map((part) => part.height)) + 2 * PADDING.y };
}

/** Whether a box is clearly nearer to this ship than to any other. If not, a callout names its ship. */
const isPlainlyOf = (token: Token, box: Box, ships: readonly Token[]): boolean =>
  ships.every((other) => other === token || gapBetween(other, box) > gapBetween(token, box) + 8);

function drawCallout({ box, leader, content }: Placed<CalloutText>, fresh: boolean): Drawing {
  const edge = { stroke: ink(content.parts.at(-1)?.tone ?? 'muted'), 'stroke-opacity': 0.55 };
  const texts = content.parts.map((part, index) => {
    const top = box.y + PADDING.y + sum(content.parts.slice(0, index).map(({ height }) => height));
    return drawText(part, box.x + box.width / 2, top, { fill: ink(part.tone ?? 'text') });
  });
  return el(
    'g',
    { class: classes({ call: true, fresh }), 'text-anchor': 'middle' },
    leader && path(linePath(...leader), edge),
    el('rect', { ...box, rx: 6, fill: ink('panel'), ...edge }),
    texts,
  );
}

/** A change of status, which means the same in every game. */
function statusChange({ ship }: Token, { before, cues }: Moment): Cue[] {
  const was = before.ships.find(({ id }) => id === ship.id);
  if (!was) return [callout(ship.id, 'Arrives', 'good')];
  if (was.status === ship.status || cues.some(({ kind }) => kind === 'jump')) return [];
  if (ship.status === 'active')
    return [callout(ship.id, isGone(was) ? 'Returns' : 'Active', 'good')];
  const tone = ship.status === 'withdrawn' ? undefined : 'bad';
  return [callout(ship.id, capitalised(ship.status), tone)];
}

/** The shots and leader lines that a callout should leave in view. */
function linesIn(scene: Scene): Line[] {
  const shots = scene.shots.flatMap((shot) => flightOf(shot, scene) ?? []);
  const leaders = [...scene.labels.values()].map(({ leader }) => leader);
  return [
    ...shots.map(({ start, end }): Line => [start, end]),
    ...leaders.filter((line) => !!line),
  ];
}

const missilesIn = (scene: Scene): Box[] =>
  waitingMissiles(scene).flatMap(({ id, from, target }) => {
    const [launcher, victim] = [scene.tokens.get(from), scene.tokens.get(target)];
    return launcher && victim ? boxAround(uTurnOf(id, launcher, victim, scene).end, 24) : [];
  });
