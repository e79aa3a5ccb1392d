import { formatProgress, progressAt, type Ship } from '@broadside/engine';
import { ResizeController } from '@lit-labs/observers/resize-controller.js';
import { LitElement, nothing, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Point, Size } from '../drawing/geometry';
import { inPage, textWidthIn } from '../drawing/in-page';
import type { TextWidth } from '../drawing/text';
import { ignoreDoubleClicks } from '../kit/double-click';
import { html } from '../kit/html';
import { ask } from '../kit/requests';
import { controls } from '../kit/theme';
import { type Moment, momentAt } from '../model/moment';
import { drawStage } from './draw-stage';
import { headingOf } from './frame';
import { type Scene, sceneOf, viewBoxOf } from './scene';
import { styles } from './stage.styles';
import type { Viewpoint } from './viewpoint';

/**
 * The battle as a picture, which is a function of `moment` and of the element's size. Animation only
 * ever leads into that picture, so no way of scrubbing can leave a wrong one.
 *
 * Properties: `moment`; `since`, the event from which to animate, if any; `picked`; `marker`;
 * `described`, the moment to tell in words, where that lags in a scrub;
 * `viewpoint`, of whoever gives the next order. A player's page has a heading of its own.
 * Events: `follow`, `aim`.
 * CSS variables: `--beat`, the length of a step's animation.
 */
export class Stage extends LitElement {
  static override styles = [controls, styles];

  @property({ attribute: false }) moment!: Moment;
  @property({ attribute: false }) described: Moment | undefined;
  @property({ attribute: false }) since: number | undefined;
  @property({ attribute: false }) picked: string | undefined;
  @property({ attribute: false }) marker: Point | undefined;
  @property({ attribute: false }) viewpoint: Viewpoint | undefined;

  readonly #size = new ResizeController(this, {
    callback: (): Size => ({ width: this.clientWidth, height: this.clientHeight }),
  });
  #textWidth: TextWidth | undefined;
  #scene: Scene | undefined;

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  /** Whether a ship was last drawn in the lower half. */
  isLow(ship: string): boolean {
    const { tokens, height = 0 } = this.#scene ?? {};
    return (tokens?.get(ship)?.y ?? 0) > height / 2;
  }

  protected override render(): TemplateResult {
    const size = this.#size.value;
    const described = this.described ?? this.moment;
    return html`${size?.width && size.height ? this.#picture(size) : nothing}
    ${guard([described], () => this.#textAlternative(described))}`;
  }

  protected override firstUpdated(): void {
    if (document.fonts.status === 'loaded') return;
    // The names were measured in a stand-in for a web font that has yet to arrive.
    void document.fonts.ready.then(() => {
      this.#textWidth = undefined;
      this.requestUpdate();
    });
  }

  #picture(size: Size): TemplateResult {
    const { moment, marker, picked, viewpoint, since = Infinity } = this;
    const options = { marker, ...(viewpoint?.own && { own: viewpoint.own, heading: [] }) };
    this.#textWidth ??= textWidthIn(getComputedStyle(this).fontFamily);
    const surface = { ...size, textWidth: this.#textWidth };
    const scene = (this.#scene = sceneOf(moment, surface, options));
    const from =
      since < moment.at
        ? sceneOf(momentAt(moment.timelineIndex, since), surface, options)
        : undefined;
    const layers = drawStage(scene, { from, picked, marker, viewpoint }).map(inPage);
    // A new key makes new nodes, which is what starts their animations.
    return html`<svg
      aria-hidden="true"
      viewBox=${viewBoxOf(scene)}
      @click=${(event: MouseEvent) => this.#pick(event, scene)}
    >
      ${keyed(from && moment.at, svg`<g class=${from ? 'moving' : ''}>${layers}</g>`)}
    </svg>`;
  }

  /** The picture in words, for screen readers. */
  #textAlternative(moment: Moment): TemplateResult {
    const { battle, timeline, timelineIndex, at } = moment;
    const { sides } = timelineIndex;
    const { rules } = timeline;
    const inWords = (lines: readonly (readonly string[])[]): string =>
      lines.map((line) => line.join(': ')).join('. ');
    const describe = (ship: Ship): string =>
      `${ship.spec.name}, ${ship.spec.side}, ${ship.status}. ${timelineIndex.sees(ship) ? inWords(rules.sheetLines(ship, battle)) : 'Its sheet is behind the screen'}.`;
    return html`<ul class="unseen" aria-label="The stage in words">
      <li>${headingOf(moment).join('. ')}.</li>
      ${progressAt(timeline, at, sides).map((goal) => html`<li>${goal.side}: ${formatProgress(goal)}</li>`)}
      ${battle.ships.map((ship) => guard([ship, battle.round, sides], () => html`<li>${describe(ship)}</li>`))}
      ${rules.fieldLines?.(battle).map((line) => html`<li>${inWords([line])}.</li>`)}
    </ul>`;
  }

  #pick({ target, clientX, clientY }: MouseEvent, { camera, width }: Scene): void {
    const id = target instanceof Element && target.closest('.ship')?.getAttribute('data-ship');
    const box = this.getBoundingClientRect();
    const scale = width / box.width;
    const point = { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
    // While a move is being aimed, a ship's own icon may cover all that it can reach.
    const blocked = this.marker && (this.viewpoint?.ship ?? id) === id;
    if (id && !blocked) ask(this, 'follow', id);
    else if (camera) ask(this, 'aim', camera.toBattle(point));
  }
}
