import {
  atOneScreen,
  chanceOf,
  formatChance,
  listed,
  nextCommand,
  parseYaml,
  type Pending,
  plainSigns,
  type Pool,
  type Question,
  reject,
  type RuleSet,
  unwrap,
  valueInWords,
} from '@broadside/engine';
import { colour, print } from '../terminal/output';
import { ranPromptCommand } from './prompt-commands';
import { type Prompt, reportingRefusals } from './prompt';
import { ranTableLine } from './table-lines';

/** The rolls and choices that an order waits for. */

type Roll = Extract<Pending, { kind: 'roll' }>;

const ENGINE = 'engine';
const WAY_OUT = 'Before another order, finish this one or "undo" it.';

export class Questions {
  /** The order whose remaining dice have been left to the engine. */
  #leftToEngine: number | undefined;

  constructor(private readonly prompt: Prompt) {}

  /** Has the engine answer, if no one has anything to throw or to decide. It gives whether it did. */
  async answerUnattended(): Promise<boolean> {
    const { pending, timeline } = this.prompt;
    if (!pending) return false;
    const rolls = timeline.start.diceFrom === 'engine' ? 'engine' : 'ask';
    const left = this.#leftToEngine === pending.order;
    const command = nextCommand(
      timeline,
      atOneScreen(left ? { rolls: 'engine', offers: 'skip' } : { rolls }),
    );
    return command !== undefined && reportingRefusals(() => this.prompt.record(command));
  }

  /** Puts a question to its side, and records the answer. */
  async ask(pending: Pending): Promise<void> {
    const { prompt } = this;
    const { rules } = prompt.timeline;
    this.#printQuestion(pending);
    const player = pending.kind === 'roll' && pending.player ? ` (${pending.player})` : '';
    const line = await prompt.keyboard.ask(`${pending.side ?? 'Game master'}${player}`, {
      until: prompt.recording.movedOn$,
    });
    const word = line.toLowerCase();
    if (ranPromptCommand(prompt, line) || (await ranTableLine(prompt, line))) return;
    if (word === 'uncut' && prompt.recording.status) return this.#answer(word);
    if (word === '' || word === ENGINE || pending.kind === 'outcome') return this.#answer(ENGINE);
    if (pending.kind === 'choice') return this.#answer(chosen(pending, line));
    if (word !== 'all') return this.#answer(thrown(rules, pending, line));
    await this.#answer(ENGINE);
    this.#leftToEngine = pending.order;
  }

  #answer(answer: unknown): Promise<void> {
    return this.prompt.record({ kind: 'answer', answer });
  }

  #printQuestion(pending: Pending): void {
    if (pending.kind !== 'roll') {
      print(pending.prompt, colour.bold);
      print(pending.kind === 'choice' ? choiceHint(pending) : 'Enter carries on.', colour.dim);
      return;
    }
    const chance = chanceOf(pending, []);
    const odds =
      chance === undefined ? '' : ` It needs ${pending.needs ?? 0}: ${formatChance(chance)}.`;
    print(pending.prompt + odds, colour.bold);

    const { rules, start } = this.prompt.timeline;
    const { offer } = pending;
    const ways = [
      start.diceFrom !== 'engine' && typedHint(rules, pending),
      start.diceFrom !== 'typed' && !pending.typedOnly && 'Enter for engine dice',
      offer && `first "${offer.name} N", up to ${String(offer.options.at(-1))}`,
    ];
    print(`${ways.filter(Boolean).join('; or ')}.`, colour.dim);
  }
}

/** A lone number cannot be the faces of several dice, and with no modifier it is plainly their total. */
const takesBareTotal = ({ bareNumber }: RuleSet, { dice, modifier }: Pool): boolean =>
  bareNumber === 'total' || (dice > 1 && modifier === 0);

function typedHint(rules: RuleSet, roll: Pool): string {
  const faces =
    roll.dice > 1 ? `The faces${roll.style === 'wild' ? ', wild die last' : ''}` : 'The face';
  return `${faces}; ${takesBareTotal(rules, roll) ? 'or the total' : 'or "total N"'}`;
}

/** An answer to a roll. Dice are left as text, for the engine to read as it reads a battle file's. */
function thrown(rules: RuleSet, roll: Roll, line: string): unknown {
  if (line.startsWith('{')) return unwrap(parseYaml(line)).value;
  const plain = plainSigns(line);
  if (!/\d/.test(plain)) reject(`that is not a throw of ${roll.pool}. ${WAY_OUT}`);
  const [, word = '', number] = /^([a-z]*)\s*([+-]?\d+)(?:\s+by\s.*)?$/i.exec(plain) ?? [];
  if (word && roll.offer?.name.startsWith(word.toLowerCase())) return { [roll.offer.name]: number };
  // A number too large to be the total may be faces without their spaces.
  const isTotal = !word && takesBareTotal(rules, roll) && Number(number) <= roll.dice * roll.sides;
  return isTotal && rules.bareNumber === 'face' ? `total ${line}` : line;
}

const choiceHint = ({ options, fallback }: Question): string =>
  `${listed(options.map(valueInWords), 'or')}; Enter for ${valueInWords(fallback)}.`;

/** The option that a word, or the beginning of one, stands for. */
function chosen({ options }: Question, line: string): unknown {
  const labels = options.map(valueInWords);
  const word = line.toLowerCase();
  const begun = labels.includes(word) ? [word] : labels.filter((label) => label.startsWith(word));
  return begun.length === 1
    ? begun[0]
    : reject(`the answer is ${listed(labels, 'or')}. ${WAY_OUT}`);
}
