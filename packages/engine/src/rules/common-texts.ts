import { type RuleBook, type RuleText, textsOf } from './rule-text';

const ruling = (id: string, title: string, text: string): RuleText =>
  textsOf('common')(id, title, 'ruling', text);

const texts = [
  ruling(
    'orders',
    'Orders',
    'An order is checked before any die is drawn. If it is refused, the log stays as it was; if it passes, it is played out. A destroyed or withdrawn ship neither gives orders nor is their target, rulings aside. A ship may attack its own side but not itself. A roll that fails still uses up its action or its turn for the round.',
  ),
  ruling(
    'rolls',
    'Typed dice and adjustments',
    'An order may bring dice from the table in `rolls`, by name, as faces or as a total with all modifiers included. The engine draws the rest, unless the battle takes only typed dice or only its own. Typed dice are checked in advance, and dropped with a warning if their roll never comes up. `adjust` adds the game master’s modifiers to a roll or to the difficulty. A pool has at most 200 dice.',
  ),
  ruling(
    'reaction',
    'Reactions',
    'If the target cannot make the reaction that an order names, the attack goes ahead without it and the log says why. If the order names none, the target makes none, unless people are being asked.',
  ),
  ruling(
    'force',
    'Forcing an order',
    'With `force: true` and a `why`, the game master lifts the limits on how often a thing is done, and lets a ship that was lost in this round still attack. Every other check holds, and the order uses up what it would have used. It is shown as a ruling.',
  ),
  ruling(
    'stated',
    'Stated results',
    'An attack taken from old notes may give its `result` in place of dice. No reaction is made, and no range or pool is checked. It is shown as stated, and the audit does not vouch for it.',
  ),
  ruling(
    'ruling',
    'Rulings',
    'The game master sets values on a ship and says why. Only what is named changes, and whatever derives from it, the ship’s status included. Nothing explodes and no one is hurt. `set` gives the new values, and `add` changes numbers by so much, stopping at their limits; the log holds the values that result. A count with a plus sign in `set` is refused, since it could mean either. Only `withdrawn: false` brings a withdrawn ship back. A ship’s `start` takes the same keys, for the damage that it arrives with.',
  ),
  ruling(
    'join',
    'Reinforcements',
    'A ship with a new id arrives, and is listed last. It takes the last place in the initiative. A ship with `reserve: true` in a battle file is in no log, and in no simulation, until a `join` names its id.',
  ),
  ruling(
    'withdraw',
    'Withdrawing',
    'The game master takes out a ship that has fled, which is an escape, or with `surrendered: true` one that has given up.',
  ),
  ruling(
    'goals',
    'Goals',
    'Each side has one goal. `defeat` is met when every other side has lost. `escape`, `destroy` and `capture` are met once `atLeast` of the ships that they name, by default all, have left, are destroyed or disabled, or are captured. `protect` is met when round `rounds` ends with so many active or escaped. A goal is lost once too few of its ships could still count and, unless it is to escape or protect, when its side can no longer fight; for a capture, a tractor beam is enough. A side with no stated goal has `defeat`, unless it arrived with no weapon at all: then it means to escape with half its unarmed ships, rounded up. If the battle ends with such a side named the winner, any ships of its own that left while an enemy could still fight were its goal. The order `goals` replaces the goals of the sides that it names, even after the end. Goals change no rule and no roll.',
  ),
  ruling(
    'capture',
    'Capture',
    'A ship is captured once two rounds in a row have ended with it helpless: held by an enemy’s tractor beam, with its controls dead, dead in space, disabled or not operable. So is one that surrenders. It stays captured, for any side that wanted it. As far as goals go, it cannot escape or fight, and is not protected.',
  ),
  ruling(
    'verdict',
    'The verdict',
    'Once two sides have appeared, a side wins when its goal is met, or when every other side has lost and it has not. Two goals met at once are a draw, and so is every side losing. The verdict is the first that the standing orders reach, counted from the start under the latest goals. Playing on does not change it; an undo can, and so can a reinforcement or a ruling that puts a beaten side back in the fight. It never ends the battle, and what `end-battle` names replaces it.',
  ),
  ruling(
    'turns',
    'Turns',
    '`done` says that a ship has finished for this round, and it is the turn of the first active ship in the initiative that has not. Turns are not enforced, so a later order by that ship is still taken. Each person aboard may say `done` for themselves; the ship is then done once every character who has a player and is not down has said so. A host lists in `waitFor` those who have a seat but name no player, and they are waited for too.',
  ),
  ruling(
    'end-battle',
    'Ending the battle',
    'The battle ends, with one side as its winner or with none. After that it takes only notes, rulings, corrections and disputes.',
  ),
  ruling(
    'undo',
    'Undo',
    'The latest order that still stands is taken back, finished or not, and the battle is as it was before. Its events stay in the log and its draws stay used, so the same order given again gets new dice. A `count` takes back so many orders.',
  ),
  ruling(
    'amend',
    'Amending an order',
    'A standing order of any age is corrected or dropped, and all the orders after it are given again with the dice that they had. A pool that shrank loses ordinary dice from the end; one that grew gains engine dice; a roll that had not come up is drawn whole. `more` gives such dice from the table instead, and where people are being asked, they are asked for them before anything is written. A choice that had not come up is asked, and the amendment waits for it. A total without faces moves with the flat modifier, and is flagged if the number of dice changed. A later order that is no longer legal is skipped.',
  ),
  ruling(
    'reverse',
    'Reversing an amendment',
    'The latest amendment is taken back, as long as no order, undo or other reversal has come since. The orders that stood before it, those that it skipped too, are given again with the dice that they had then, so the battle is as it was.',
  ),
  ruling(
    'dispute',
    'Disputes',
    'Anyone may question an earlier event. The dispute stays open until it is resolved, as `stands` or as `corrected`. Neither step changes the battle: an amendment does that.',
  ),
  ruling(
    'seal',
    'Sealed dice',
    'The log opens with the hash of a secret, from which engine dice are drawn. Between orders, anyone may add a phrase that changes every later roll. Once the secret is revealed, anyone can check those rolls. The rolls of a seal whose secret was lost stay unchecked.',
  ),
  ruling(
    'cut',
    'Cut dice',
    'At a hosted table, the host and one player’s device each give half of a roll’s key, and only once the pool is final, so neither can foresee or choose the roll alone. Anyone can check each half against what was published beforehand, with no secret to reveal. A roll that no device cut is shown as uncut, and a cut that was asked for and not used is counted. Such a battle takes no phrases.',
  ),
  ruling(
    'seats',
    'Who may do what',
    'At a hosted table, a watcher only reads. A player gives the orders of their own ships, or of their characters’ stations, answers what those are asked, and may add notes, phrases and disputes. A station that no seat’s character holds is worked by a seat with the whole ship or with a character who has no station; failing those, by the pilot’s seat; and failing that, by the game master. A player may undo their order while it is the latest that stands, until a die is rolled or someone else has answered it; after that they can ask the game master. A player states only what neither the map nor the game master decides: no range, arc or distance that the map gives, and no difficulty, pool, adjustment, forcing or result. Nor do they decide another seat’s reaction, dice, points or guns. The game master may do everything, and answer for anyone; where they overrule the map, that is told and counted as a ruling. Their order for a player’s ship is a call for a roll, which that player makes.',
  ),
  ruling(
    'screen',
    'The game master’s screen',
    'At a hosted table a player is shown other sides as a crew would see them, as in one side’s export: names, positions, hits and visible damage, but no sheets, pools, odds of harm or chances to win. A watcher is shown what every player is. The screen is up until the game master lowers it or the battle ends. It stops spoilers, not snooping: each device holds the whole log, because it checks the host’s dice.',
  ),
];

export const COMMON_RULES: RuleBook = {
  id: 'common',
  name: 'Rules of every battle',
  credit: 'These hold in both games, and all are Broadside’s own rulings.',
  texts,
};
