export { AUTOPILOT, type AutopilotOptions, suggestOrder } from './auto';
export { formatEstimate, formatPoints, type Interval, wilson } from './chances';
export * from './impact';
export * from './keep';
export * from './request';
export * from './review';
export {
  type RunResult,
  type RunSample,
  type Simulation,
  simulationOf,
  type SimulationOptions,
} from './simulate';
export { runStudy, SIMULATION_LIMITS, type Study, type StudyOptions } from './study';
export { positionAt } from './position';
