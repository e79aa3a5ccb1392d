/** Forms for orders, ships and options, so that a front end needs to know no rule. */
export { answerOdds } from './answer-odds';
export { type Choice, type Field, type Form, placeOf, pointToward, textOf } from './form';
export { goalRows } from './goal-fields';
export { formFor, menuFor, type MenuItem, openingFor, orderNames, ordersDue } from './menu';
export { formValuesOf } from './schema-fields';
export { joinIn, readOrderText } from './order-text';
export { goalsForm, optionsForm, shipForm } from './setup-forms';
export { matchingOptions, findOption } from './option-names';
export { parseOrderLine, valueFor } from './short-form';
