/** What the seats panel and the screens that start hosting share. Importing it registers them. */
import { define } from '../kit/define';
import { Codes } from './codes';
import { WhoPlays } from './who-plays';

define('broadside-codes', Codes);
define('broadside-who-plays', WhoPlays);
