/** `broadside/engine`: all that programs may rely on. A snapshot in `test/api` shows any change to it. */

import type { Result } from './base/result';
import type { LoadedGame } from './kit/kit';
import { loadGame as loadRules } from './rule-sets';

export type { Audit } from './audit/audit';
export type { Fault } from './audit/fault';
export type { AutopilotOptions } from './analysis/auto';
export type { AutoOptions } from './flow/auto-play';
export type { Impact } from './analysis/impact';
export type { ReviewOptions } from './analysis/review';
export type { Review, TurningPoint } from './analysis/review-figures';
export type { Simulation, SimulationOptions } from './analysis/simulate';
export type { StudyOptions } from './analysis/settings';
export { Battle } from './battle';
export type { BattleEvent, DiceOptions, GameOptions, OrderOptions, Recorded } from './battle-types';
export { formatReport, type ReportFormat } from './export/report';
export type { WorkOptions } from './base/slices';
export type { Report } from './statistics/report';
export type { Selection } from './export/selection';
export type { Exported, ExportFormat, ExportOptions } from './export/export';
export type { ShipState, State } from './driver/state';
export type { GameFile, Kit, LoadedGame, ShipInPlay } from './kit/kit';
export type { PlainOrder, Turn } from './kit/plain-order';
export type { Steps } from './kit/steps';
export type { Goal } from './events/goal';
export type { Verdict } from './rules/goals/verdict';
export type { Damage } from './log/log';
export { odds } from './odds/odds';
export type { Pending } from './driver/pending';
export { formatProblem, type Problem, type Result, unwrap } from './base/result';
export type { Passage } from './story/passage';

/** Runs the text of a game's file, and gives the game for `games`. `name` is what messages call the file. */
export const loadGame: (source: string, name?: string) => Promise<Result<LoadedGame>> = loadRules;
