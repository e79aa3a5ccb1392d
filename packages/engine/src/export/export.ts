import { attemptInSteps } from '../base/in-steps';
import { finish, type Progress } from '../base/progress';
import { reject, type Result } from '../base/result';
import { listed } from '../base/words';
import { checkUnaltered, damageWarning, type Log } from '../log/log';
import { own } from '../schema/input-hints';
import {
  type Exported,
  type ExportFormat,
  type ExportOptions,
  FORMATS,
  SELECTION,
} from './formats';
import { checkSelection } from './selection';

export type { Exported, ExportFormat, ExportOptions };

export const exportBattle = (
  log: Log,
  format: ExportFormat,
  options: ExportOptions = {},
): Result<Exported> => finish(exportingBattle(log, format, options));

/** `exportBattle` in steps, for a caller that shows progress. */
export const exportingBattle = (
  log: Log,
  format: ExportFormat,
  options: ExportOptions = {},
): Progress<Result<Exported>> => attemptInSteps(write(log, format, options));

function* write(log: Log, name: ExportFormat, options: ExportOptions): Progress<Exported> {
  const format = own(FORMATS, name) ?? reject(`there is no format "${name}"`);
  checkUnaltered(log.timeline);
  // Quietly ignoring `side` would hand a player the other sides' sheets.
  const stray = SELECTION.filter(
    (key) => options[key] !== undefined && !format.takes.includes(key),
  );
  if (stray.length > 0) reject(`the ${name} format cannot be narrowed by ${listed(stray, 'or')}`);
  if (options.restore?.length && name !== 'ships')
    reject('only the ships format can restore anything');
  if (options.at !== undefined && name !== 'link')
    reject(`the ${name} format cannot open at an event`);

  const work = format.write(log, { ...options, ...checkSelection(log.timeline, options) });
  const exported = 'text' in work ? work : yield* work;
  const damaged = log.damage ? [damageWarning(log.damage)] : [];
  return { ...exported, warnings: [...damaged, ...exported.warnings] };
}
