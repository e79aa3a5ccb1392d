export { AUTOPILOT, type AutopilotOptions, suggestOrder } from './auto';
export { type Interval, wilson } from './chances';
export * from './impact';
export * from './keep';
export { playedByHand, positionAt } from './position';
export * from './request';
export { reviewOf, type ReviewOptions, type ReviewSample } from './review';
export type { Chances, Review, TurningPoint } from './review-figures';
export { SIMULATION_LIMITS, type StudyOptions, USUAL_ROUNDS } from './settings';
export { type Simulation, simulationOf, type SimulationOptions } from './simulate';
export * from './simulation-words';
export { type Estimate, estimating, runStudy, type Study, type Trial } from './study';
export {
  answersTo,
  marginInWords,
  NO_TURNING_POINT,
  roughnessInWords,
  TURNING_POINTS,
  turnInWords,
} from './words';
