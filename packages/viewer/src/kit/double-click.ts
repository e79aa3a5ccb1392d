/** Two taps this close in time and place are one double tap. */
const DOUBLE_TAP = { ms: 350, px: 24 };

let touching = false;
let lastTap: MouseEvent | undefined;

/** Safari numbers every tap 1, so `detail` alone does not find its double taps. */
function isDoubleTap(click: MouseEvent): boolean {
  const previous = lastTap;
  lastTap = touching ? click : undefined;
  return (
    touching &&
    previous !== undefined &&
    // An element inside another sees the same click again.
    previous !== click &&
    click.timeStamp - previous.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(click.clientX - previous.clientX, click.clientY - previous.clientY) < DOUBLE_TAP.px
  );
}

/** What a click acts on: a button, or a drawing such as the stage. */
const isControl = (target: unknown): boolean =>
  target instanceof Element && !!target.closest('button, svg') && !target.closest('[data-repeats]');

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function dropSecondClick(click: MouseEvent): void {
  const second = isDoubleTap(click) || click.detail > 1;
  if (second && isControl(click.composedPath()[0])) drop(click);
}

function dropHeldEnter(press: KeyboardEvent): void {
  const typing = press.composedPath()[0] instanceof HTMLTextAreaElement;
  if (press.repeat && press.key === 'Enter' && !typing) drop(press);
}

/**
 * Makes an element ignore the second click of a double click, and the repeats of a held Enter. Either
 * would repeat the action, or press whatever the first press brought under the pointer or the focus.
 * A button that is meant to be pressed quickly several times is marked `data-repeats`.
 */
export function ignoreDoubleClicks(element: Element | undefined): void {
  if (!(element instanceof HTMLElement)) return;
  element.onpointerdown = ({ pointerType }) => void (touching = pointerType === 'touch');
  element.addEventListener('click', dropSecondClick, { capture: true });
  element.addEventListener('keydown', dropHeldEnter, { capture: true });
}
