import * as z from 'zod';
import { DieCode } from '../../../dice/code';
import { NAMED } from '../../../rules/spec-fields';
import { byDefault } from '../../../schema/input-hints';
import { Count, Id, type Infer, Name } from '../../../schema/values';
import { addedIn } from '../../../schema/versions';
import { Attribute, Health, Skill } from '../terms';

/** A character, a player's or the game master's. */
export const Officer = z.strictObject({
  ...NAMED,
  player: Name.optional(),
  station: addedIn(3, Id.nullable().optional()),
  skills: byDefault(z.partialRecord(Skill, DieCode), {}),
  attributes: addedIn(3, byDefault(z.partialRecord(Attribute, DieCode), {})),
  characterPoints: byDefault(Count, 0),
  forcePoints: addedIn(3, byDefault(Count, 0)),
});
export type Officer = Infer<typeof Officer>;

/** What a ruling or a `start` can set on a character. */
export const OfficerSetting = z
  .strictObject({
    station: Id.nullable(),
    health: Health,
    forcePoints: Count,
    stunned: z.literal(false),
  })
  .partial();
