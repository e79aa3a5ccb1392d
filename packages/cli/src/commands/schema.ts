import { battleFileJsonSchema, eventJsonSchema, jsonSchema } from '@broadside/engine';
import { Argument, Command } from 'commander';
import { checkOutput, deliver, type Output } from '../files/write';
import { examples, withOutputFile } from './arguments';
import { games } from '../files/games';

const SCHEMAS = { battle: battleFileJsonSchema, event: eventJsonSchema, both: jsonSchema };

export const schemaCommand = (): Command =>
  withOutputFile(new Command('schema'), 'the schema')
    .summary('print JSON Schema for battle files and events')
    .description(
      'Prints JSON Schema, with which an editor can complete a battle file and a program can check events.',
    )
    .addArgument(new Argument('[of]', 'which schema').choices(Object.keys(SCHEMAS)).default('both'))
    .addHelpText('after', examples('schema battle -o battle.schema.json'))
    .action(async (of: keyof typeof SCHEMAS, { output, force }: Partial<Output>) => {
      if (output !== undefined) await checkOutput({ output, force }, '');
      const text = `${JSON.stringify(SCHEMAS[of](games()), null, 2)}\n`;
      await deliver({ ...(output !== undefined && { output }), force }, text);
    });
