import { NO_TURNING_POINT, TURNING_POINTS, turnInWords } from '../analysis/review-words';
import { sentences, stopped } from '../base/words';
import { hotAndCold } from '../statistics/luck-words';
import type { NotableRoll } from '../statistics/notable-rolls';
import type { Report } from '../statistics/report';
import {
  characterInWords,
  resultInWords,
  rollInWords,
  tallyInWords,
  winsInWords,
} from '../statistics/report-words';
import { formatProgress, reasonInWords } from '../story/goals';
import { DISCORD_POST, discordText } from './discord';
import { BBCODE, formatLines, type Line, MARKDOWN, TEXT } from './markup';

export const REPORT_FORMATS = ['text', 'markdown', 'discord', 'bbcode'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** A post tells only the largest turning points. */
const MOST_TURNING_POINTS = 3;

/** A report as text to post. For Discord its lists are cut, busiest first, until it fits in one post. */
export function formatReport(report: Report, format: ReportFormat = 'text'): string {
  if (format !== 'discord')
    return formatLines(
      { text: TEXT, markdown: MARKDOWN, bbcode: BBCODE }[format],
      reportLines(report),
    );

  // No more rows than this could fit, however short.
  for (let rows = 60; rows >= 0; rows--) {
    const text = discordText(reportLines(report, rows));
    if (text.length <= DISCORD_POST) return text;
  }
  // Only very long names get here. The last line, with the receipt, is always kept.
  const lines = reportLines(report, 0);
  while (discordText(lines).length > DISCORD_POST) lines.splice(-2, 1);
  return discordText(lines);
}

/** The report, with at most `rows` in each of its lists. */
function reportLines(report: Report, rows = Infinity): Line[] {
  const { battles, ships, people, harmUnit } = report;
  const [only] = battles.length === 1 ? battles : [];
  const busiest = <T extends { dealt: number; taken: number }>(list: readonly T[]): T[] =>
    list.length > rows ? list.toSorted((a, b) => b.dealt + b.taken - a.dealt - a.taken) : [...list];
  const section = (heading: string, items: Line[]): Line[] => {
    if (items.length === 0) return [];
    const more: Line[] =
      items.length > rows ? [{ role: 'item', text: `and ${items.length - rows} more` }] : [];
    return [{ role: 'subheading', text: heading }, ...items.slice(0, rows), ...more];
  };

  return [
    { role: 'title', text: only ? titleOf(only) : 'The campaign so far' },
    {
      role: 'paragraph',
      text: only
        ? sentences(stopped(resultInWords(only)), reasonInWords(only))
        : winsInWords(report),
    },
    ...section(
      'Goals',
      (only?.goals ?? []).map((goal) => item(goal.side, formatProgress(goal))),
    ),
    ...section(
      'Battles',
      (only ? [] : battles).map((battle) =>
        item(titleOf(battle), `${resultInWords(battle)}. Receipt: ${battle.receipt}`),
      ),
    ),
    ...turningPointLines(report),
    ...section(
      `Ships (damage in ${harmUnit}s)`,
      busiest(ships).map((ship) => {
        const state = [ship.side, ship.status !== 'active' && ship.status]
          .filter(Boolean)
          .join(', ');
        return item(`${ship.name} (${state})`, tallyInWords(ship, report));
      }),
    ),
    ...section(
      'Characters',
      report.characters.map((one) =>
        item(`${one.name} (${one.ship})`, characterInWords(one, report)),
      ),
    ),
    ...section(
      'Players',
      busiest(people).map((person) => item(person.name, tallyInWords(person, report))),
    ),
    { role: 'subheading', text: 'Dice' },
    ...rollLine('Best roll', report.bestRoll, 'high'),
    ...rollLine('Worst roll', report.worstRoll, 'low'),
    item('Luck', hotAndCold(report)),
    ...(only ? [{ role: 'paragraph', text: `Receipt: ${only.receipt}` } as const] : []),
  ];
}

const item = (label: string, text: string): Line => ({ role: 'item', label: `${label}:`, text });

const titleOf = ({ title, whatIf }: Report['battles'][number]): string =>
  whatIf ? `${title} (a what-if)` : title;

function turningPointLines({ turningPoints }: Report): Line[] {
  if (!turningPoints) return [];
  const items = turningPoints
    .slice(0, MOST_TURNING_POINTS)
    .map((point) =>
      item(
        `Round ${point.round}, event ${point.seq}`,
        `${stopped(point.headline)} ${turnInWords(point)}.`,
      ),
    );
  return [
    { role: 'subheading', text: TURNING_POINTS },
    ...(items.length > 0 ? items : [{ role: 'item', text: NO_TURNING_POINT } as const]),
  ];
}

const rollLine = (label: string, roll: NotableRoll | null, way: 'high' | 'low'): Line[] =>
  roll ? [item(label, `${roll.total} on ${roll.pool}, by ${rollInWords(roll, way)}`)] : [];
