import { type Audit, auditing, auditOfDamage, parseReceipts, verdictOf } from '@broadside/engine';
import { readingOf, readLogSource } from '../files/read';
import { orFail } from '../terminal/failure';
import { colour, print, printBeside, printJson, printReceipt } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { collect, type Json, Subcommand } from './subcommand';

export const auditCommand = (): Subcommand =>
  new Subcommand('audit', 'check a log’s hashes, dice and rules')
    .description(
      'Checks the hashes, draws the engine’s dice again and plays the orders again. It says what it could not check, and exits with 1 if it finds a fault.',
    )
    .readsLog()
    .option(
      '--receipt <receipt>',
      'a receipt that you kept, to show that nothing up to it has changed; may be repeated',
      collect,
    )
    .json()
    .examples('audit ambush.battle.jsonl --receipt 41:9f2c07d1b35e48a6c0de7712f4a9b803')
    .action(async (path: string, { receipt = [], json }: Json & { receipt?: string[] }) => {
      const receipts = receipt.flatMap((text) => orFail(parseReceipts(text), '--receipt'));
      const { text, alarm } = await readLogSource(path);
      const reading = readingOf(text);
      const own = reading.damage
        ? auditOfDamage(reading.damage)
        : withProgress('Auditing', auditing(orFail(reading, path), receipts));
      // A seat's copy is sound by itself even when the host's log has parted from it.
      const faults = [...own.faults, ...(alarm ? [{ ...alarm, check: 'receipt' as const }] : [])];
      const audit = { ...own, faults, ok: own.ok && !alarm };
      process.exitCode = audit.ok ? 0 : 1;
      if (json) printJson({ ...audit, verdict: verdictOf(audit) });
      else printAudit(audit);
    });

/** Later faults are mostly echoes of the first, and `--json` has them all. */
const MOST_FAULTS = 10;

function printAudit(audit: Audit): void {
  const { headline, checked, unchecked, disputes } = verdictOf(audit);
  const faults = audit.faults
    .slice(0, MOST_FAULTS)
    .map(({ seq, check, message }) => `Event ${seq} (${check}): ${message}`);
  const more = audit.faults.length - faults.length;

  print(headline, (text) => colour.bold(audit.ok ? colour.green(text) : colour.red(text)));
  printSection('Faults', [
    ...faults,
    ...(more > 0 ? [`And ${more} more, which --json lists.`] : []),
  ]);
  printSection('Checked', checked);
  printSection('What an audit cannot vouch for', unchecked);
  printSection('Disputes', disputes);
  print();
  if (audit.receipt !== null) printReceipt(audit.receipt);
}

function printSection(heading: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  print();
  print(heading, colour.bold);
  for (const line of lines) printBeside('  - ', line);
}
