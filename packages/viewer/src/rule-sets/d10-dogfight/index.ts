import { d10 } from '@broadside/engine';
import { SHEETS } from '../sheets';
import { sheet } from './sheet';
import './view';

export const RULES = d10.RULES;

SHEETS.set(RULES.id, { sheet });
