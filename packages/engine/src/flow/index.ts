export * from './auto-play';
export { nextCommand } from './next-command';
export {
  atOneScreen,
  GAME_MASTER,
  type GoAhead,
  type TablePolicy,
  type StandingAnswers,
  type Waiting,
} from './policy';
export { goAheadFor, NEXT_ROUND, whoWasNotDone } from './turns';
