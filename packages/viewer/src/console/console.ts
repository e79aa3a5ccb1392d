import {
  type Command,
  type Form,
  type FormValues,
  type LiveLog,
  type MenuItem,
  NEXT_ROUND,
  type Pending,
  type Receipt,
  reinforcements,
  reject,
  shortName,
  sidesOf,
  stageAt,
  whoWasNotDone,
} from '@broadside/engine';
import { type CSSResultGroup, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Subscription } from 'rxjs';
import { ActionRunner, warningNotice } from '../kit/action-runner';
import { copy } from '../kit/deliver';
import { ignoreDoubleClicks } from '../kit/double-click';
import { headline, headlineStyles } from '../kit/headline';
import { html } from '../kit/html';
import { controls } from '../kit/theme';
import { lineOf } from '../model/telling';
import { amendmentFoot } from './amendment';
import { type Autopilot, autopilotSwitches, playNowButton } from './autopilot-controls';
import { consoleStyles } from './console.styles';
import { type Desk, dueButtons, openDisputes, type Reserve, reserveButtons } from './desk';
import { DeskEntry } from './desk-entry';
import { formStyles } from './form.styles';
import type { Take } from './hangar';
import { isOneClick, orderChips, shipChips } from './menus';
import type { MenuName } from './order-entry';
import { orderFoot, orderPanel } from './order-panel';
import { question, questionStyles } from './question';
import { ReplayLink } from './replay-link';
import type { Role } from './role';
import { roundBar } from './round-bar';

/**
 * Where the game master gives orders and answers questions. It sits in a replay's `console` slot and follows its
 * `battle`. A subclass says who is at it and where commands go, and adds its own tools and notices.
 */
export abstract class OrderConsole<Battle extends LiveLog = LiveLog> extends LitElement {
  static override styles: CSSResultGroup = [
    controls,
    formStyles,
    headlineStyles,
    questionStyles,
    consoleStyles,
  ];

  @property({ attribute: false }) battle!: Battle;
  /** The last event on show, and what it waits for. A command is recorded only straight after it. */
  @state() protected shown!: { head: Receipt; pending: Pending | null };
  /** What the engine had to say about the last command from this console. */
  @state() private warnings: readonly string[] = [];
  @state() private copiedReceipt: string | undefined;

  protected readonly actions = new ActionRunner(this);
  protected readonly entry = new DeskEntry(
    this,
    () => this.battle.timeline,
    () => this.seatRole,
    () => this.delegated,
  );
  /** Whether the engine makes the rolls of the order under way. After a reload, each is asked for. */
  protected engineRolls = false;
  /** Whether the engine rolled the last order that had dice. */
  protected engineRolledLast = true;
  readonly #replay = new ReplayLink(this, this.entry, () => this.battle.timeline);
  #subscription: Subscription | undefined;
  /** The box that the last throw was typed in. */
  #lastBox = 'faces';

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  protected abstract get seatRole(): Role;
  protected abstract get reserves(): readonly Reserve[];
  protected abstract get autopilot(): Autopilot;
  /**
   * Records a command straight after the event `head`, and returns any warnings. With no command, the
   * ships on autopilot play now. It throws a `Refusal`.
   */
  protected abstract record(
    command: Command | undefined,
    head: Receipt,
  ): Promise<readonly string[]>;
  /** Buttons for under the battle's More… */
  protected abstract tools(): unknown;
  protected abstract notices(): unknown;

  /** The ships whose turns are not the game master's to take. */
  protected get delegated(): readonly string[] {
    return this.autopilot.ships;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#subscription = this.battle.pending$.subscribe((shown) => (this.shown = shown));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#subscription?.unsubscribe();
  }

  #choose(item: MenuItem): void {
    const { values, whyNot } = item;
    if (!isOneClick(this.battle.timeline, item)) {
      this.actions.dismiss();
      this.entry.start(values.ship ? this.entry.ship : undefined, values);
      this.entry.pickEvent(this.#replay.selected);
    } else if (whyNot === undefined) this.#give(values, false);
    else this.actions.run(() => reject(whyNot));
  }

  #give(order: FormValues, engineRolls: boolean): void {
    this.engineRolls = engineRolls;
    // An amendment has been given all its dice by now, or leaves the rest to the engine.
    this.submit({ kind: 'order', order, ask: order.do !== 'amend' });
  }

  #nextRound(): void {
    const { timeline } = this.battle;
    this.engineRolls = this.engineRolledLast && timeline.start.diceFrom !== 'typed';
    this.submit(NEXT_ROUND, whoWasNotDone(timeline, this.autopilot.ships));
  }

  #answer(answer: unknown, engineRollsRest = false): void {
    this.engineRolls ||= engineRollsRest;
    if (typeof answer === 'object' && answer && 'total' in answer)
      this.#lastBox = answer.total ? 'total' : 'faces';
    this.submit({ kind: 'answer', answer });
  }

  /** A command that fails leaves the form as it was, so that it can be given again. */
  protected submit(command?: Command, remarks: readonly string[] = []): void {
    this.actions.run(async () => {
      this.warnings = [...remarks, ...(await this.record(command, this.shown.head))];
      const { ended } = this.battle.timeline.fold.battle;
      if (!command || command.kind === 'order')
        this.entry.start(ended ? undefined : this.entry.ship);
      this.#replay.goToEnd();
      await this.updateComplete;
      this.#moveFocus();
    });
  }

  /** Puts the focus where the next keystroke belongs, and on a phone brings the result back into view. */
  #moveFocus(): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    // A touch screen's keyboard would cover the keys for the faces.
    const box = matchMedia('(pointer: fine)').matches ? `[name=${this.#lastBox}]` : '.keys button';
    const next = find(box) ?? find('.question .answers button') ?? find('section');
    next?.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < innerHeight / 3) find('section')?.scrollIntoView();
  }

  protected override updated(): void {
    this.#replay.draw(this.shown.pending ? undefined : this.entry);
  }

  protected override render(): TemplateResult {
    const { receipt } = this.battle.timeline;
    const copyReceipt = async (): Promise<void> => {
      if (!(await copy(receipt))) reject('the browser would not copy: select the receipt instead');
      this.copiedReceipt = receipt;
    };
    return html`<section
      class="stack"
      tabindex="-1"
      aria-label="Console"
      aria-busy=${this.actions.busy}
    >
      <p class="notice behind" role="status" ?hidden=${!this.#replay.behind}>
        You are looking at an earlier moment. What you do here is added at the end of the battle.
        <button class="link" @click=${() => this.#replay.goToEnd()}>Go to the end</button>
      </p>
      ${this.body()}
      <div class="stack foot">
        ${warningNotice(this.warnings, () => (this.warnings = []))}${this.actions.render()}
        <p class="row">
          <small>Receipt</small><code class="grow">${receipt}</code>
          <button class="link" @click=${() => this.actions.run(copyReceipt)}>
            ${this.copiedReceipt === receipt ? 'Copied' : 'Copy'}
          </button>
        </p>
      </div>
    </section>`;
  }

  protected body(): TemplateResult {
    const { pending } = this.shown;
    if (!pending) return this.#orders();
    return html`<div class="row">
        <h2 class="grow">${stageAt(this.battle.timeline)}</h2>
        <button @click=${() => this.#give({ do: 'undo' }, false)}>Undo this order</button>
      </div>
      ${this.desk()}
      <div class="stack asking">
        <p class="muted">${headline(lineOf(this.battle.timeline, pending.order))}</p>
        <div class="stack question" aria-live="polite">${this.question(pending)}</div>
      </div>
      ${this.notices()}`;
  }

  protected question(pending: Pending): unknown {
    const { timeline: history } = this.battle;
    const { engineRolls, seatRole } = this;
    const answering = {
      history,
      engineRolls,
      choosesDice: seatRole.choosesDice,
      answer: this.#answer.bind(this),
    };
    return question(pending, answering);
  }

  /** What stays in view until the game master has dealt with it. */
  protected desk(): unknown {
    const { timeline } = this.battle;
    const desk: Desk = {
      waiting: this.shown.pending !== null,
      give: (order) => this.#give(order, false),
      begin: (values) => this.entry.start(values.ship as string | undefined, values),
      show: (seq) => this.#replay.goTo(seq),
    };
    return [
      openDisputes(timeline, desk),
      dueButtons(timeline, desk),
      reserveButtons(timeline, this.reserves, desk),
    ];
  }

  #orders(): TemplateResult {
    const { timeline } = this.battle;
    const { battle } = timeline.fold;
    const { entry, autopilot } = this;
    const { ship, item, form, expanded } = entry;
    const fill = (values: FormValues): void => entry.fill(values);
    const panel =
      item && form ? orderPanel(item, form, fill, this.#foot(item, form)) : this.#noOrder();
    const controls = {
      nextRound: (): void => this.#nextRound(),
      give: (order: FormValues): void => this.#give(order, false),
    };
    return html`${roundBar(timeline, controls)} ${this.desk()}
      <div class="row toolbar" role="group" aria-label="The battle">
        <h2 class=${battle.ended ? 'whole' : 'unseen'}>${stageAt(timeline)}</h2>
        ${this.#menu('battle')}
      </div>
      <div class="row tools" ?hidden=${expanded !== 'battle' && !battle.ended}>${this.tools()}</div>
      ${this.notices()} ${playNowButton(autopilot)}
      ${shipChips(timeline, battle.ships, { chosen: ship, piloted: autopilot.ships, select: (id) => entry.start(id) })}
      ${this.#shipOrders()} ${item?.do === 'join' ? this.#hangar() : nothing}
      ${keyed(entry.key, panel)}`;
  }

  #shipOrders(): TemplateResult | typeof nothing {
    const { entry, autopilot } = this;
    const { sheet } = entry;
    const { battle } = this.battle.timeline.fold;
    if (!sheet) return nothing;
    const suggest = (): void => this.actions.run(() => entry.suggest());
    return html`<div class="row acting">
        <h3><bdi>${shortName(sheet, battle)}</bdi></h3>
        ${battle.ended ? nothing : autopilotSwitches(autopilot, battle.ships, sheet.id, suggest)}
      </div>
      <div class="row menu" role="group" aria-label="Orders">${this.#menu('ship')}</div>`;
  }

  /** What stands in the form's place while no order is likely. */
  #noOrder(): TemplateResult {
    const { entry } = this;
    const done = entry.isDue && entry.menu('ship').find((item) => item.do === 'done');
    if (!done)
      return html`<p class="muted" ?hidden=${this.battle.timeline.fold.battle.ended}>
        ${entry.ship ? 'Choose an order.' : 'Pick a ship, here or on the stage, to give it an order.'}
      </p>`;
    return html`<div class="row answers">
      <button class="primary" @click=${() => this.#choose(done)}>End its turn</button>
    </div>`;
  }

  #hangar(): TemplateResult {
    const { rules, fold } = this.battle.timeline;
    const take: Take = async (entry, count, side) => {
      const call = { count, side, reserves: this.reserves };
      for (const order of reinforcements(this.battle.timeline, entry, call))
        await this.record({ kind: 'order', order }, this.battle.timeline.head);
      this.#replay.goToEnd();
    };
    return html`<broadside-hangar
        shipsOnly
        .rules=${rules}
        .sides=${sidesOf(fold.battle.ships)}
        .take=${take}
      ></broadside-hangar>
      <h3 class="caption">Or a ship by hand</h3>`;
  }

  #foot(item: MenuItem, form: Form): TemplateResult {
    const { timeline: history } = this.battle;
    const { entry } = this;
    if (item.do === 'amend')
      return amendmentFoot({
        history,
        form,
        more: entry.more,
        changeMore: (next) => this.actions.run(() => (entry.more = next())),
        give: (order) => this.#give(order, false),
      });
    const give = (engineRolls: boolean): void => {
      if (history.rules.orders.get(item.do)?.rolls) this.engineRolledLast = engineRolls;
      this.#give(form.value, engineRolls);
    };
    const { choosesDice } = this.seatRole;
    return orderFoot({
      history,
      item,
      form,
      choosesDice,
      engineByDefault: this.engineRolledLast,
      give,
    });
  }

  #menu(name: MenuName): TemplateResult {
    const { entry } = this;
    return orderChips(entry.menu(name), {
      chosen: entry.item,
      expanded: entry.expanded === name,
      choose: (item) => this.#choose(item),
      toggle: () => entry.toggle(name),
    });
  }
}
