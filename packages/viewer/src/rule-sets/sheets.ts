import type { BattleState, RuleSet, SheetLine, Ship } from '@broadside/engine';
import type { CSSResult, TemplateResult } from 'lit';
import { builtInId } from '.';
import { bar, facts } from '../drawing/sheet-parts';
import { html } from '../kit/html';

interface SheetView {
  sheet(ship: Ship, was: Ship, battle: BattleState, side: number): TemplateResult;
}

/** Sheets are listed apart from the views, which must load where there is no DOM. */
export const SHEETS = new Map<string, SheetView>();

export const SHEET_STYLES = Object.values(
  import.meta.glob<CSSResult>('./*/sheet.styles.ts', { eager: true, import: 'styles' }),
);

/** The body of a ship's sheet. `was` is the ship before this step, and `side` its side's number. */
export function sheetBody(
  rules: RuleSet,
  ...[ship, was, battle, side]: Parameters<SheetView['sheet']>
): TemplateResult {
  const game = rules.base ?? rules;
  const own = SHEETS.get(builtInId(game))?.sheet(ship, was, battle, side);
  if (own && !rules.base) return own;
  // Whatever the game's own sheet does not show is listed under it.
  const rest = (of: Ship): SheetLine[] =>
    rules.sheetLines(of, battle).slice(own ? game.sheetLines(of, battle).length : 0);
  return html`${own ?? bar(rules.healthOf(ship), rules.healthOf(was), 1)}
  ${facts(rest(ship), rest(was), 'lines')}`;
}
