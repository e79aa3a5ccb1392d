import { finish, isolated, type Log, readingLog, reject, unwrap } from '@broadside/engine';
import { LitElement, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Subscription } from 'rxjs';
import { ActionRunner, problemNotice, warningNotice } from '../kit/action-runner';
import { ignoreDoubleClicks } from '../kit/double-click';
import { html } from '../kit/html';
import { uncoverAddress } from '../kit/secret-address';
import { controls, icon, tokens } from '../kit/theme';
import { GAMES_PROPERTY, type GivenGame, loadPageGames, pageGames } from '../model/games';
import { enterLobby } from '../storage/lobby';
import { isUnderWay } from '../storage/served-log';
import { appStyles } from './app.styles';
import type { Open } from './paste-box';
import { currentFragment, goTo, routeOf } from './routes';
import { recording, type Screen, type View, viewAt } from './screens';

type BattleScreen = Exclude<Screen, { kind: 'welcome' | 'setup' | 'host' | 'table' | 'seat' }>;

/** Where a battle opens, unless the address says so or the replay's own choice will do. */
function openingMoment(screen: BattleScreen): number | undefined {
  if (location.hash !== '') return undefined;
  if (screen.kind === 'replay') return screen.at;
  return screen.kind === 'served' && !isUnderWay(screen.live.timeline) ? 0 : undefined;
}

/**
 * The page. It shows the screen that its address names, or else its `log` (text) or `src` (an
 * address, followed as it grows if `live`), or else the start screen.
 */
export class BroadsideApp extends LitElement {
  static override styles = [tokens, controls, appStyles];

  @property() src: string | undefined;
  @property({ type: Boolean }) live = false;
  /** Set by a table's host, to the id of its game. */
  @property() hosted: string | undefined;
  /** Set by the Broadside that serves the page, if it can host tables for it. */
  @property({ type: Boolean }) lobby = false;
  @property({ attribute: false }) log: string | undefined;
  /** Games from outside, as `<broadside-replay>` takes them. */
  @property(GAMES_PROPERTY) games: readonly GivenGame[] = [];
  @state() private view: View = { problems: [] };
  @state() private warningsDismissed = false;

  readonly #actions = new ActionRunner(this);
  readonly #pageTitle = document.title;
  #views: Subscription | undefined;
  #listeners = new AbortController();
  #fragment = '';

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { signal: (this.#listeners = new AbortController()).signal };
    const navigated = (): void => {
      if (currentFragment() !== this.#fragment) this.#load();
    };
    addEventListener('hashchange', navigated, options);
    addEventListener('dragover', (event) => event.preventDefault(), options);
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer), options);
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData), options);
    if (this.hasUpdated) this.#load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listeners.abort();
    this.#views?.unsubscribe();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has('log') || changed.has('src') || changed.has('live'))
      this.#load();
    const { screen } = this.view;
    document.title = screen && 'entry' in screen ? isolated(screen.entry.title) : this.#pageTitle;
  }

  /** Shows what the address and the properties name. */
  #load(): void {
    this.#views?.unsubscribe();
    if (this.lobby) enterLobby();
    if (this.hosted) uncoverAddress();
    this.#fragment = currentFragment();
    this.#actions.dismiss();
    this.warningsDismissed = false;
    this.view = { problems: [] };
    this.#views = viewAt(routeOf(this.#fragment), this).subscribe((view) => (this.view = view));
  }

  readonly #open: Open = (source, opened) => {
    this.#actions.run(
      async () => {
        const [{ openSource }] = await Promise.all([recording(), loadPageGames(this.games)]);
        await openSource(source, this.renderRoot.querySelector('broadside-setup'));
        opened?.();
      },
      typeof source === 'string' ? undefined : source.name,
    );
  };

  /** Opens what was dropped or pasted, unless it was meant for a text box. */
  #receive(event: Event, data: DataTransfer | null): void {
    const [target] = event.composedPath();
    const typing = target instanceof Element && target.matches('input, textarea');
    const source = data?.files[0] ?? (typing ? '' : data?.getData('text'));
    // A stray paste must not take anyone away from the battle that they are playing.
    if (!source || (event.type === 'paste' && this.view.screen?.kind === 'stored')) return;
    event.preventDefault();
    if (this.hosted) return;
    if (data && data.files.length > 1) this.#actions.run(() => reject('drop one file at a time'));
    else this.#open(source);
  }

  protected override render(): TemplateResult {
    const { screen, problems } = this.view;
    const warnings = screen?.kind === 'replay' && !this.warningsDismissed ? screen.warnings : [];
    return html`<main>
      ${screen && keyed(screen, this.#screen(screen))}
      <div class="alerts">
        ${warningNotice(warnings ?? [], () => (this.warningsDismissed = true))}
        ${problemNotice(problems)} ${this.#actions.render()}
      </div>
    </main>`;
  }

  #screen(screen: Screen): TemplateResult {
    if (screen.kind === 'welcome')
      return html`<broadside-welcome .open=${this.#open}></broadside-welcome>`;
    if (screen.kind === 'setup')
      return html`<broadside-setup .open=${this.#open}></broadside-setup>`;
    if (screen.kind === 'host')
      return html`<broadside-host .battle=${screen.battle}></broadside-host>`;
    if (screen.kind === 'table')
      return html`<broadside-table .name=${screen.name}></broadside-table>`;
    if (screen.kind === 'seat')
      return html`<broadside-seat .client=${screen.client}></broadside-seat>`;

    return html`<broadside-replay
      standalone
      .log=${screen.kind === 'replay' ? screen.log : undefined}
      .games=${guard([screen], () => pageGames().filter(({ file }) => file))}
      .live=${screen.kind === 'replay' ? undefined : screen.live}
      .at=${guard([screen], () => openingMoment(screen) ?? noChange)}
      .name=${'entry' in screen ? screen.entry.title : undefined}
    >
      ${screen.kind === 'players' ? nothing : this.#navigation(screen)}
      ${screen.kind === 'stored' && !screen.live.timeline.rules.missing ? this.#console(screen) : nothing}
    </broadside-replay>`;
  }

  #console({ live, entry }: Extract<Screen, { entry: unknown }>): TemplateResult {
    const sequel = async (): Promise<void> => (await recording()).setUpSequel(live.timeline);
    return html`<broadside-console
      slot="console"
      .battle=${live}
      .stored=${entry}
      @sequel=${() => this.#actions.run(sequel)}
    ></broadside-console>`;
  }

  #navigation(screen: BattleScreen): TemplateResult {
    const log = (): Log =>
      screen.kind === 'replay'
        ? unwrap(finish(readingLog(screen.log, pageGames())))
        : screen.live.log;
    const record = (how: 'continueLog' | 'whatIf'): void =>
      this.#actions.run(async () => {
        const at = this.renderRoot.querySelector('broadside-replay')?.at ?? 0;
        const store = (await recording())[how];
        await goTo(`battle=${await store(log(), at)}`);
      });
    return html`<nav slot="actions" aria-label="Battles" ${ref(ignoreDoubleClicks)}>
      <button
        title="Keep this battle in the browser, and record more of it"
        ?hidden=${screen.kind !== 'replay'}
        @click=${() => record('continueLog')}
      >
        Continue
      </button>
      <button
        title="Play on from the moment on show, in a copy with fresh dice"
        @click=${() => record('whatIf')}
      >
        What if
      </button>
      ${
        this.lobby && screen.kind === 'stored'
          ? html`<button
              aria-label="Host this battle"
              @click=${() => goTo(`host=${screen.entry.id}`)}
            >
              ${icon('phone')}<span>Host this battle</span>
            </button>`
          : nothing
      }
      <button @click=${() => goTo('home')}>${icon('open')}<span>Battles</span></button>
    </nav>`;
  }
}
