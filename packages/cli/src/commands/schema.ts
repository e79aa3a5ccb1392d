import { battleFileJsonSchema, eventJsonSchema, jsonSchema } from '@broadside/engine';
import { Argument } from 'commander';
import { checkOutput, deliver, type Output } from '../files/write';
import { games } from '../files/games';
import { Subcommand } from './subcommand';

const SCHEMAS = { battle: battleFileJsonSchema, event: eventJsonSchema, both: jsonSchema };

export const schemaCommand = (): Subcommand =>
  new Subcommand('schema', 'print JSON Schema for battle files and events')
    .writes('the schema')
    .description(
      'Prints JSON Schema, with which an editor can complete a battle file and a program can check events.',
    )
    .addArgument(new Argument('[of]', 'which schema').choices(Object.keys(SCHEMAS)).default('both'))
    .examples('schema battle -o battle.schema.json')
    .action(async (of: keyof typeof SCHEMAS, output: Partial<Output>) => {
      await checkOutput(output, '');
      await deliver(output, `${JSON.stringify(SCHEMAS[of](games()), null, 2)}\n`);
    });
