import { reject, type RuleSet } from '@broadside/engine';
import { D10_LOOK } from './d10-dogfight/look';
import { D6_LOOK } from './d6-capital/look';
import type { Look } from './look';

export const LOOKS: readonly Look[] = [D6_LOOK, D10_LOOK];

export const lookOf = ({ id }: RuleSet): Look =>
  LOOKS.find((look) => look.rules === id) ?? reject(`the viewer cannot draw the rule set ${id}`);
