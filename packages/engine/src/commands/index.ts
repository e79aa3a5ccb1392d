export { reversible } from './amend';
export { type AmendmentPreview, type MissingDice, previewAmendment } from './amend-preview';
export * from './change';
export { moveToCutDice } from './cuts';
export * from './fork';
export * from './start';
export * from './decide';
