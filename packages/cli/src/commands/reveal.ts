import { Failure } from '../terminal/failure';
import { record } from './record';
import { type Json, Subcommand } from './subcommand';

export const revealCommand = (): Subcommand =>
  new Subcommand('reveal', 'reveal the sealed secret, so that the rolls can be checked')
    .description(
      'Adds the sealed secret to the log, so that anyone can check the rolls made under it. Unless the battle has ended, a new seal begins.',
    )
    .addsToLog()
    .option(
      '--lost',
      'the secret is gone: begin a new seal, and leave the old one’s rolls unchecked for good',
    )
    .json()
    .action((path: string, options: Json & { lost?: boolean }) =>
      record(path, options, { kind: 'reveal', lost: options.lost }).catch(adviseOnLostSecret),
    );

/** Only here is `--lost` offered, because a player who merely lacks the secret must not use it. */
function adviseOnLostSecret(error: unknown): never {
  if (!(error instanceof Failure) || error.problems[0]?.code !== 'no-secret') throw error;
  throw new Failure(
    ...error.problems,
    'If you sealed them and the secret is gone for good, add --lost to begin a new seal. The old rolls then stay unchecked.',
  );
}
