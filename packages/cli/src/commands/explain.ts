import {
  capitalised,
  explain,
  type Explanation,
  facesInWords,
  filledLines,
  formatChance,
  harmInWords,
  type Impact,
  impactInWords,
  listed,
  type MaybeLine,
  originInWords,
  type RollExplanation,
} from '@broadside/engine';
import { openSeen, unscreened } from '../files/read';
import { colour, print, printBeside, printJson, printTable } from '../terminal/output';
import { studyOnEveryCore } from '../workers/studies';
import { type Json, Subcommand, wholeNumber } from './subcommand';

interface Options extends Json {
  readonly impact?: boolean;
  readonly runs?: number;
}

export const explainCommand = (): Subcommand =>
  new Subcommand('explain', 'show why a roll or an outcome did what it did')
    .description(
      'Shows one roll or outcome with its parts, its rule, its exact odds and what followed. Given an order, it shows all of that order’s rolls.',
    )
    .readsLog()
    .argument('<seq>', 'the event’s number, as "replay --rolls" shows it', wholeNumber)
    .option('--impact', 'estimate whether this roll changed who is likely to win')
    .option('--runs <n>', 'simulated runs behind that estimate (default: 1000)', wholeNumber)
    .json()
    .examples('explain ambush.battle.jsonl 17', 'explain ambush.battle.jsonl 17 --impact')
    .action(async (path: string, seq: number, { json, runs, ...options }: Options) => {
      const log = await openSeen(path);
      const explanation = explain(log.timeline, seq, log.sight);
      const impact = options.impact
        ? await studyOnEveryCore(unscreened(log).timeline, {
            kind: 'impact',
            seq,
            options: { runs },
          })
        : undefined;
      if (json) {
        const rolls = explanation.rolls.map((roll) => ({ ...roll, distribution: undefined }));
        return printJson({ ...explanation, rolls, impact });
      }
      printExplanation(explanation);
      if (impact) printImpact(impact);
    });

function printImpact(impact: Impact): void {
  print();
  print('Did this roll matter?', colour.bold);
  for (const line of [...impactInWords(impact), impact.assumptions]) printBeside('  ', line);
}

const printFilled = (rows: readonly MaybeLine[]): void => printTable(filledLines(rows));

function printExplanation(explanation: Explanation): void {
  const { seq, round, order, text, rule, rolls, attack, followed, retractedBy, forkOf } =
    explanation;
  print(
    `Event ${seq}, in round ${round}${forkOf === null ? '' : ' of a what-if'}: ${text}`,
    colour.bold,
  );
  const odds =
    attack && `${attack.pool} needed ${attack.needs}, a chance of ${formatChance(attack.chance)}`;
  printFilled([
    [`Order ${order.seq}`, order.seq !== seq && order.text],
    ['Taken back', retractedBy !== null && `by event ${retractedBy}`],
    ['The attack', odds],
    ['', attack?.harm && harmInWords(attack.harm)],
    ['What followed', followed.join(' ')],
  ]);
  for (const roll of rolls) {
    print();
    print(
      `${capitalised(roll.purpose)} roll for ${roll.shipName} (event ${roll.seq})`,
      colour.bold,
    );
    printFilled(rollRows(roll));
  }
  if (!rule) return;
  print();
  print(`${rule.title} (${rule.id})`, colour.bold);
  printTable([
    ['Rule', rule.text],
    ['Origin', originInWords(rule)],
  ]);
}

function rollRows(roll: RollExplanation): MaybeLine[] {
  const { pool, reasons, total, counted, dropped, needs, chance, key, draw } = roll;
  const width = Math.max(...reasons.map(({ amount }) => amount.length));
  return [
    ['Thrown by', roll.by === null ? roll.side : `${roll.by}, for ${roll.side}`],
    ['Pool', pool],
    ...reasons.map(({ amount, label }): MaybeLine => ['', `${amount.padEnd(width)}  ${label}`]),
    ['Faces', facesInWords(roll)],
    [
      'Total',
      `${total}${dropped.length === 0 ? '' : `, which is ${counted} without the dropped ${listed(dropped)}`}; the average is ${roll.average.toFixed(1)}`,
    ],
    [
      'Odds',
      `${counted} or better: ${formatChance(roll.orBetter)}; ${counted} or worse: ${formatChance(roll.orWorse)}`,
    ],
    [
      'Needed',
      needs !== undefined && chance !== null && `${needs}, a chance of ${formatChance(chance)}`,
    ],
    ['Dice', roll.provenance],
    [
      'To recompute',
      key !== null &&
        `HMAC-SHA256 of "${draw ?? 0}:0", "${draw ?? 0}:1", … with the key ${JSON.stringify(key)}`,
    ],
  ];
}
