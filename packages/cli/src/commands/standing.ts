import {
  didYouMean,
  listed,
  matchKeyword,
  type StandingAnswers,
  standingChoices,
  unwrap,
  valueInWords,
} from '@broadside/engine';
import { openSeat } from '../files/seat';
import { Failure } from '../terminal/failure';
import { printJson, printTable } from '../terminal/output';
import { type Json, Subcommand } from './subcommand';

const ASK = 'ask';

export const standingCommand = (): Subcommand =>
  new Subcommand('standing', 'show or set a seat’s standing answers')
    .description(
      'Shows or sets what a seat at a hosted table answers without being asked, so that nobody has to wait for it.',
    )
    .argument('<link>', 'a seat’s link, in quotes')
    .argument('[answers...]', 'each as NAME=ANSWER; with none, it lists what can be set')
    .json()
    .examples('standing "$LINK"', 'standing "$LINK" evade=yes rolls=ask')
    .action(async (link: string, words: string[], { json }: Json) => {
      const { client } = (await openSeat(link)) ?? {};
      if (!client) throw new Failure('this takes a seat’s link, which ends in #seat= and a token');
      const questions = new Map<string, readonly unknown[]>([
        ...standingChoices(client.live.timeline.rules).map(
          ({ name, options }) => [name, [ASK, ...options.map(({ value }) => value)]] as const,
        ),
        ['rolls', ['engine', ASK]],
        ['offers', ['skip', 'defending', ASK]],
      ]);
      const standing = (): StandingAnswers => {
        if (client.status.seat) return client.status.seat.standing;
        throw new Failure('the host does not answer, or no longer takes this link');
      };
      const answers = (): Record<string, unknown> => {
        const { choices, ...dice } = standing();
        return { ...choices, ...dice };
      };

      const changes = Object.fromEntries(words.map((word) => answerIn(word, questions)));
      const { rolls, offers, ...named } = { ...answers(), ...changes };
      const choices = Object.fromEntries(
        Object.entries(named).filter(([, value]) => value !== ASK),
      );
      if (words.length > 0) unwrap(await client.send('standing', { rolls, offers, choices }));
      if (json) return printJson(standing());
      printTable(
        [...questions].map(([name, options]) => {
          const now = answers()[name] ?? ASK;
          const others = options.filter((option) => option !== now).map(valueInWords);
          return [name, `${valueInWords(now)} (or ${others.join(', ')})`];
        }),
      );
    });

function answerIn(text: string, questions: Map<string, readonly unknown[]>): [string, unknown] {
  const [word = '', answer = ''] = text.split('=');
  const names = [...questions.keys()];
  const name = matchKeyword(word, names);
  if (name === undefined)
    throw new Failure(`there is no standing answer "${word}"${didYouMean(word, names)}`);
  const options = questions.get(name) ?? [];
  const value = options.find(
    (option) => matchKeyword(answer, [valueInWords(option)]) !== undefined,
  );
  if (value !== undefined) return [name, value];
  throw new Failure(
    `write ${listed(
      options.map((option) => `${name}=${valueInWords(option)}`),
      'or',
    )}`,
  );
}
