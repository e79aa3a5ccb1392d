/** The game master's page at a hosted table, which no player loads. Importing it registers its elements. */
import type { SeatClient, SeatStatus } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { HangarPanel } from '../console/hangar';
import { define } from '../kit/define';
import { html } from '../kit/html';
import './lobby-elements';
import { SeatConsole } from './seat-console';
import { SeatsPanel } from './seats-panel';

define('broadside-hangar', HangarPanel);
define('broadside-seat-console', SeatConsole);
define('broadside-seats', SeatsPanel);

export function gameMastersPage(client: SeatClient, status: SeatStatus): TemplateResult {
  const { live } = client;
  const stopped = status.alarm !== null || status.connection === 'refused';
  return html`<broadside-replay standalone .live=${live}>
    ${
      stopped
        ? nothing
        : html`<broadside-seats
              slot="actions"
              .client=${client}
              .status=${status}
            ></broadside-seats>
            <broadside-seat-console
              slot="console"
              .battle=${live}
              .client=${client}
              .status=${status}
            ></broadside-seat-console>`
    }
  </broadside-replay>`;
}
