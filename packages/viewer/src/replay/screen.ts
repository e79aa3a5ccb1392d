import { nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { classMap } from 'lit/directives/class-map.js';
import { html } from '../kit/html';
import { changedShip, type Moment } from '../model/moment';
import { viewerAddress } from '../kit/address';
import type { ReplayState } from './replay-state';
import { caption } from './caption';
import { dialog, help } from './dialogs';
import { header } from './header';
import { notices } from './notices';
import { panel } from './panels';
import type { Opened } from '../model/log-loader';
import { type Panel, tabList } from './tabs';
import { transport } from './transport';
import type { Viewpoint } from '../stage/viewpoint';
import type { Point } from '../drawing/geometry';

export interface Showing {
  readonly opened: Opened;
  readonly moment: Moment;
  readonly marker: Point | undefined;
  readonly sights: Viewpoint | undefined;
  /** The share read of a log that is to take this one's place. */
  readonly reading: number | undefined;
}

/** A replay with a battle in it. The styles place the parts, by layout. */
export function screen(
  state: ReplayState,
  { opened, moment, marker, sights, reading }: Showing,
): TemplateResult {
  const { playhead, layout, hasConsole, tab } = state;
  const dock = (name: Panel): TemplateResult | typeof nothing =>
    state.docked.includes(name)
      ? html`<div class="dock ${name}" role="group" aria-label=${name}>
          ${panel(name, state, moment)}
        </div>`
      : nothing;
  const onSlotChange = ({ target }: Event): void => {
    if (target instanceof HTMLSlotElement)
      state.change({ hasConsole: target.assignedElements({ flatten: true }).length > 0 });
  };
  const narrow = layout === 'narrow' || layout === 'sideways';
  const classes = {
    screen: true,
    narrow,
    [layout]: true,
    'with-console': hasConsole,
    crowded: state.crowded,
    'in-play': state.inPlay,
  };
  const resting = state.resting.follow(moment);
  const storyInSight = state.docked.includes('Story');
  const captioned = storyInSight ? resting : moment;
  const captionOptions = {
    byEvent: playhead.opened === captioned.at,
    storyInSight,
    review: state.analysis.review.report,
  };
  return html`<div class=${classMap(classes)}>
      ${header(state, moment)} ${notices(opened, reading)} ${dock('Story')}
      <broadside-stage
        style="--beat:${playhead.beat}ms;--ships:${moment.battle.ships.length}"
        .moment=${moment}
        .described=${resting}
        .since=${playhead.since}
        .picked=${state.picked}
        .marker=${marker}
        .viewpoint=${sights}
      ></broadside-stage>
      ${caption(captioned, captionOptions)} ${narrow ? glance(state, moment) : nothing}
      <slot name="console" ?hidden=${!hasConsole} @slotchange=${onSlotChange}></slot>
      ${transport(state, moment)} ${dock('Ships')}
      ${tabList(state.tabs, tab, (chosen) => state.show(chosen))}
      <div id="panel" class=${tab} role="tabpanel" aria-labelledby="tab-${tab}" tabindex="0">
        ${cache(panel(tab, state, moment))}
      </div>
    </div>
    ${state.toast.render()} ${openDialog(state, opened, moment)}`;
}

/** On a phone the sheets are behind a tab, so the ones that matter now are repeated under the stage. */
function glance({ picked }: ReplayState, moment: Moment): TemplateResult {
  const changed = changedShip(moment) ?? (picked ? undefined : moment.battle.ships[0]?.id);
  const only = [...new Set([picked, changed])].filter((id) => id !== undefined);
  return html`<broadside-sheets
    class="glance"
    .moment=${moment}
    .picked=${picked}
    .only=${only}
  ></broadside-sheets>`;
}

function openDialog(
  state: ReplayState,
  opened: Opened,
  { timeline }: Moment,
): TemplateResult | typeof nothing {
  const close = (): void => state.change({ dialog: undefined });
  if (state.dialog === 'keys') return dialog('Keys', help(timeline.rules.credit), close);
  if (state.dialog !== 'share') return nothing;
  const base = viewerAddress(state.host.standalone);
  const menu = html`<broadside-share
    .opened=${opened}
    .worker=${state.analysis.worker}
    .at=${state.playhead.at}
    .base=${base}
  ></broadside-share>`;
  return dialog('Share this battle', menu, close);
}
