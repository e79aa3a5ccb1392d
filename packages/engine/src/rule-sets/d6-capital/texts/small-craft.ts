import type { RuleText } from '../../../rules/rule-text';
import { inBaseGame, onWiki, rule } from './pages';

/** The rules that version 2 adds. */
export const SMALL_CRAFT_TEXTS: readonly RuleText[] = [
  rule(
    'missile',
    'Missiles and torpedoes',
    inBaseGame('page 137'),
    'A missile harms as a normal weapon does, but a fast target is harder to hit with one. After any evasion, the difficulty rises by 5 if the target’s `move` is 3, by 10 at 4, by 15 at 5, and by 20 from 6. A target that cannot move adds nothing.',
    'Using the ship’s rating, and not how fast it flew, is a ruling.',
  ),
  rule(
    'ammo',
    'Ammunition',
    inBaseGame('page 93'),
    'A weapon with `ammo` uses one each time that it fires, however many of its guns take part. With none left it cannot fire, even by a forced order.',
  ),
  rule(
    'actions',
    'A craft’s actions',
    inBaseGame('pages 18 and 80'),
    'A craft’s stations are its pilot, its copilot if it has one, the gunner of each weapon that has one, and its engineer. Firing is the gunner’s action, and setting shields or jumping the copilot’s; without them it is the pilot’s. Rolling an evasion, and moving faster than cautiously, are the pilot’s. An action rolls 1D less for each action past the first that its station declared or, if that is more, has taken with this one. That penalty spares checks and initiative. A station may declare once a round, before it acts, and while it has declared actions left its guns can fire again. A full evasion must be the pilot’s first action, and rules out any move. After it, or after an all-out move, the pilot neither acts nor reacts again that round.',
    'Counting undeclared actions as they come is a ruling.',
  ),
  rule(
    'craft-move',
    'A craft’s move',
    inBaseGame('page 133'),
    'Once a round a craft flies to any point in reach, and turns as it likes, without a roll. Up to half its `move`, rounded up, is cautious speed; up to its `move` is cruising; up to twice that is high; and up to four times is all-out, which must be the pilot’s first action. Each Move that it has lost rules out its fastest speed. With four lost, or while it is frozen or held, it is immobile: it can neither move nor evade. A craft never drifts.',
    'Making no roll for terrain is a ruling.',
  ),
  rule(
    'set-shields',
    'A craft’s shields',
    inBaseGame('page 136'),
    'A craft has one pool of shield dice. Once a round it may share them out among one to four arcs, with a roll of the shields skill against 10, 15, 20 or 25. A success empties the arcs that are not named. If the pool shrinks below what the arcs hold, the excess comes off the struck arc, and then the front, left, right and rear.',
    'That a setting lasts from round to round is a ruling.',
  ),
  rule(
    'craft-damage',
    'Damage to a craft',
    inBaseGame('page 139'),
    'A craft resists with its hull and the struck arc’s shields. If damage meets that by 0 to 3, its shields are blown: the pool loses 1D or, if it is empty, the craft takes 1D of ion. By 4 the damage is light, by 9 heavy, by 13 severe, and by 16 the craft is destroyed. Further damage makes a heavily damaged craft severely damaged, and destroys a severely damaged one. A damaged craft then rolls a d6 for the effect. When it is lightly damaged: 1 takes 1D off maneuverability, or a Move if none is left; 2 or 3 puts a weapon out; 4 damages the hyperdrive; 5 takes 1D off the shields, or gives 1D of ion if none are left; and 6 takes a Move. When it is heavily damaged, those dice and Moves are doubled. When it is severely damaged: 1 leaves it dead in space; 2 and 5 destroy it after a d6 of rounds; 3 disables the hyperdrive; 4 puts every weapon out; and 6 destroys it. So does losing five Moves. Those aboard may take 1D, 3D, 6D or 12D, from light damage to destruction, which the game master rolls.',
    'Rolling the effect for the condition that the craft is now in is a ruling.',
  ),
  rule(
    'craft-ion',
    'Ion on a craft',
    inBaseGame('page 137'),
    'Ion is resisted by the hull alone. Meeting it by 0 to 3 gives 1D of ion, by 4 2D, by 9 3D and by 13 4D; by 16 the controls are dead as well. Each die comes off maneuverability, the struck arc’s shields, fire control and the craft’s own weapon damage, and goes at the end of the round after it came. A hit that leaves a craft with as many dice of ion as its listed maneuverability, and at least one, freezes it for this round and the next two. Dead controls stay frozen until a ruling frees them. A frozen craft makes no reaction, and can only make checks, break free and release.',
    'That it takes at least one die, and what dead controls do, are rulings.',
  ),
  rule(
    'squadron',
    'Squadrons',
    onWiki('BasicStarfighters'),
    'A squadron has 3 hull points for each fighter: the loss of 1 leaves a fighter heavily damaged, 2 severely, and 3 destroy it. Every fighter has the listed guns, and they fire together; the guns that are lost are the unfired ones first. It resists with its hull and all its shield dice on any arc, and takes points as a capital ship does, all on the hull and with no damage penalty. A rolled attack harms at most one fighter for each gun fired, the damaged one first. Ion, evasion and stated results work as for a capital ship. It moves as a craft does, up to twice its `move`, if its pilot pool has a whole die.',
    'Carrying points over to the next fighter, the limit for each gun, and the shields are rulings.',
  ),
  rule(
    'break-free',
    'Breaking free',
    inBaseGame('page 138'),
    'Once a round a held ship may roll its resistance against the beam, each with the pool that it had when the hold began. A higher resistance frees it. If the beam wins by 4, 9, 13 or 16, the ship is pulled in by 1, 2, 3 or 4 units, which the game master moves it, and a craft loses as many Moves. A hold also ends when the holder releases it, or when either ship is destroyed or leaves the battle.',
  ),
  rule(
    'jump',
    'Jumping to hyperspace',
    inBaseGame('page 125'),
    'A ship with a working or damaged hyperdrive may start to plot a jump, which takes `plotRounds` rounds, by default 12. Once a round it may roll astrogation, less penalties, against `jumpDifficulty`, by default 15, which is doubled unless the jump is fully plotted. A tractor beam that holds the ship adds its roll. A craft adds 5 if lightly damaged, 10 if worse, 10 for a damaged hyperdrive, and 5 for each die of ion. On a success the ship is gone. If it falls short by less than 10 it jumps too, and rolls 2d6 for a mishap, which is for the game master to play out.',
  ),
  rule(
    'crew-loss',
    'Crew losses',
    onWiki('CrewLoss'),
    'A capital ship with a `crewSize` loses the same share of its crew as of its Heavy, Severe and Destroyed hull points, the Destroyed ones counting double. The lowest hull that it has had decides, so repairs bring no one back. With bands of 5, 5, 4 and 4, 3 points left and 580 aboard, 375 are lost.',
  ),
  rule(
    'shield-regeneration',
    'Shield regeneration',
    'ruling',
    'With the option `shieldRegeneration`, each arc of an active capital ship regains up to that many points when a round ends: first the front, then the left, the right and the rear, as far as a repair team could mend it.',
    'It is a house rule, and off unless a battle turns it on.',
  ),
];
