import { battleFileJsonSchema, eventJsonSchema, jsonSchema } from '@broadside/engine';
import { Argument, Command } from 'commander';
import { printJson } from '../terminal/output';
import { examples } from './arguments';

const SCHEMAS = { battle: battleFileJsonSchema, event: eventJsonSchema, both: jsonSchema };

export const schemaCommand = (): Command =>
  new Command('schema')
    .summary('print JSON Schema for battle files and events')
    .description(
      'Prints JSON Schema, with which an editor can complete a battle file and a program can check events.',
    )
    .addArgument(new Argument('[of]', 'which schema').choices(Object.keys(SCHEMAS)).default('both'))
    .addHelpText('after', examples('schema battle > battle.schema.json'))
    .action((of: keyof typeof SCHEMAS) => printJson(SCHEMAS[of]()));
