import { d6 } from '@broadside/engine';
import { SHEETS } from '../sheets';
import { sheet } from './sheet';
import './view';

export const RULES = d6.RULES;

SHEETS.set(RULES.id, { sheet });
