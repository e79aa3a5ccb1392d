/** The part of the page that sets battles up and records them. Importing it registers its elements. */
import { HangarPanel } from '../console/hangar';
import { LocalConsole } from '../console/local-console';
import { define } from '../kit/define';
import '../seat/lobby-elements';
import { CharacterDialog } from './character-dialog';
import { CrewBoard } from './crew-board';
import { FleetChances } from './chances';
import { HostScreen } from './host-screen';
import { HostedBattles } from './hosted-battles';
import { BroadsideSetup } from './setup';
import { TableScreen } from './table-screen';
import { BroadsideWelcome } from './welcome';

export { continueLog, openBattle, whatIf } from '../storage/battles';
export { toHost } from './host-screen';
export { openSource, replayOrSetUp, setUpSequel } from './opening';

define('broadside-chances', FleetChances);
define('broadside-character', CharacterDialog);
define('broadside-crew', CrewBoard);
define('broadside-hangar', HangarPanel);
define('broadside-console', LocalConsole);
define('broadside-host', HostScreen);
define('broadside-hosted-battles', HostedBattles);
define('broadside-setup', BroadsideSetup);
define('broadside-table', TableScreen);
define('broadside-welcome', BroadsideWelcome);
