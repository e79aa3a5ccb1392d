import { parseYaml } from '@broadside/engine';
import type { Uncut } from '../remote/open-recording';
import { orFail } from '../terminal/failure';
import { record } from './record';
import { type Json, Subcommand } from './subcommand';

export const answerCommand = (): Subcommand =>
  new Subcommand('answer', 'answer the roll or choice that an order waits for')
    .description(
      'Answers what an order given with --ask is waiting for, at any later time. "state" shows the question.',
    )
    .addsToLog()
    .argument(
      '<answer...>',
      'the faces, a total, a choice, or "engine" to roll the dice or take the usual choice',
    )
    .uncut()
    .json()
    .examples(
      'answer night.battle.jsonl 5 4 6 3',
      `answer night.battle.jsonl '{total: 19, by: Ana}'`,
      'answer night.battle.jsonl engine',
      'answer night.battle.jsonl yes',
    )
    .action(async (path: string, words: string[], options: Json & Uncut) => {
      const answer = orFail(parseYaml(words.join(' ')), 'the answer').value;
      await record(path, options, { kind: 'answer', answer });
    });
