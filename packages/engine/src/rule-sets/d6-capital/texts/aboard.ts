import type { RuleText } from '../../../rules/rule-text';
import { inBaseGame, rule } from './pages';

/** The rules that version 3 adds. */
export const ABOARD_TEXTS: readonly RuleText[] = [
  rule(
    'attributes',
    'Attributes',
    'companion',
    'A character without a skill has it at its attribute, where that is given. Mechanical covers piloting, gunnery, shields, astrogation and sensors; technical covers engineering and repair; perception covers command; and knowledge covers tactics.',
  ),
  rule(
    'stations',
    'Stations',
    'ruling',
    'One character at most is at each station. A capital ship has a `captain` (`command`; the skills command and tactics), a `pilot` (`move`, `evade`, `axis-roll` and `break-free`; piloting), a station for each weapon under its id (`fire` and `tractor`; gunnery with it), `shields` (`shift-shields`; shields), a `navigator` (`plot` and `jump`; astrogation), `sensors` (sensors) and an `engineer` (`power` and `repair`; engineering and repair). A craft has a pilot, an engineer, a gunner for each weapon with `gunner: true`, and perhaps a `copilot`, who works the shields, the hyperdrive and the sensors. Its pilot does whatever has no other station. A squadron has no stations. `declare` belongs to the station that it names, and any other order to none. Nobody can be put at a weapon whose id is the name of another station.',
  ),
  rule(
    'seating',
    'Who sits where',
    'ruling',
    'When a craft arrives with two or more characters and no `station` is given for any of them, Broadside seats them and says so. It fills the pilot’s station, the gunners’ as listed, the copilot’s and the engineer’s, in that order. Each goes to the best of those still standing at piloting, gunnery, astrogation or repair, and to the first listed in a tie. A station stays free if none of them has its skill.',
  ),
  rule(
    'take-station',
    'Changing stations',
    'ruling',
    'Once a round, a character who is not down may move to another station. Whoever was there, down or not, gets the station that the mover left, if there was one. On a craft this is an action of the new station, even while the craft is frozen or that station is empty. Actions that were declared or taken stay with the station.',
  ),
  rule(
    'force-point',
    'Force Points',
    inBaseGame('page 87'),
    'Once a round, and without an action, a character may spend a Force Point. Until the round ends, the code that they bring to a pool is doubled, pips and all: 3D+2 becomes 6D+4. That includes their strength, the crew’s code at their station and a `pool` stated for their check, but nothing of the ship’s. Nobody spends a Force Point and Character Points in the same round, or a Force Point while down. A frozen craft does not prevent it.',
    'Doubling before penalties is a ruling.',
  ),
  rule(
    'wounds',
    'Wounds',
    inBaseGame('page 102'),
    '`injure` rolls damage against a character’s strength, which is 2D unless it is given, has no penalty, and takes up to 5 Character Points. A margin of 1 to 3 stuns, 4 to 8 wounds, 9 to 12 incapacitates, 13 to 15 wounds mortally, and 16 or more kills. A further wound makes the wounded wounded twice, and then incapacitated. A wound or an incapacitation leaves the incapacitated mortally wounded, and an incapacitation or a mortal wound kills the mortally wounded. Otherwise the worse of the two stands. From incapacitated on, a character is down. Every skill that a character rolls, in repairs and checks too, loses 1D for a stun, which lasts to the end of the next round, and 1D for each of the first two wounds. Anyone can be injured but the dead and those whose ship has withdrawn. Healing and dying are left to rulings.',
    'That stuns do not add up, and cost no actions, is a ruling.',
  ),
  rule(
    'contest',
    'Contests',
    inBaseGame('page 78'),
    'For a chase, jamming or hiding, one ship rolls a skill, and its target the same skill or the one in `against`. Both pools are built as a check’s is, and take up to 2 Character Points. A target without a whole die scores 0. The higher total wins, and a tie goes to the ship that began it. It is no action, and changes nothing but the points spent.',
  ),
  rule(
    'terrain',
    'Terrain',
    inBaseGame('pages 114 and 133'),
    'A craft that moves through `terrain` takes an action at any speed, and rolls its evasion pool against that difficulty, with up to 2 Character Points. One with no position states its `speed`. Short by 1 to 3, it slips: its pilot’s actions lose 1D for the rest of the round. Short by 4 to 6 they lose 3D, and 1D in the next round; of several slips only the largest counts. Short by 7 to 10 it spins, and is immobile to the end of the next round. Short by more it collides, or spins if the way is `clear`. A collision is a hazard with no arc, of 2D, 4D, 6D or 10D from cautious to all-out speed: 3D less when short by 11 to 15, and 4D more from 21. The book lets a craft go only half the way when short by 4 to 6, and a quarter in a spin, which is left to the game master.',
    'That the craft arrives all the same is a ruling.',
  ),
  rule(
    'hazard',
    'Hazards',
    'ruling',
    'A mine, a rock or a gun on the ground harms a ship as a hit by one gun would, with no attack roll and no modifier for guns. It is of the ship’s own scale unless `scale` says otherwise. With no `arc`, shields neither resist nor absorb it, though a craft’s chart may still blow them, starting in front. To ram, hold a contest, and then give each ship a hazard.',
  ),
  rule(
    'stated-hit',
    'A stated hit',
    'ruling',
    'A shot with `result: hit` needs no range, and has no reaction, no scale roll and no attack roll. Its damage and all that follows are rolled as usual. No other ship can join in it.',
  ),
  rule(
    'craft-repair',
    'Repairs on a craft',
    inBaseGame('page 58'),
    'Once a round, frozen or not, a craft’s engineer may take an action to roll repair on something that is broken. Winning back 1D of maneuverability, 1D of shields or one Move has a difficulty of 5, and 5 more for each die, part of a die or Move that is lost: at most 20 for maneuverability and 25 for shields. Mended shields are on no arc until they are set. A weapon is 15, and so is each step of the hyperdrive, from disabled to damaged to working. Putting out a fuse is 20. The craft’s condition stays as it is.',
    'Only maneuverability and the hyperdrive are in the book. The rest, and doing it within a round, are rulings.',
  ),
];
