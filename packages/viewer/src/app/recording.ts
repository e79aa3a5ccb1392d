/** The part of the page that sets battles up and records them. Importing it registers its elements. */
import { HangarPanel } from '../console/hangar';
import { LocalConsole } from '../console/local-console';
import { define } from '../kit/define';
import { CharacterDialog } from './character-dialog';
import { CrewBoard } from './crew-board';
import { FleetChances } from './chances';
import { BroadsideSetup } from './setup';
import { BroadsideWelcome } from './welcome';

export { continueLog, openBattle, whatIf } from '../storage/battles';
export { openSource, replayOrSetUp, setUpSequel } from './opening';

define('broadside-chances', FleetChances);
define('broadside-character', CharacterDialog);
define('broadside-crew', CrewBoard);
define('broadside-hangar', HangarPanel);
define('broadside-console', LocalConsole);
define('broadside-setup', BroadsideSetup);
define('broadside-welcome', BroadsideWelcome);
