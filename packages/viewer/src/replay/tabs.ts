import type { TemplateResult } from 'lit';
import { html } from '../kit/html';

export const PANELS = ['Story', 'Ships', 'Dice', 'Audit', 'Luck', 'Summary'] as const;
export type Panel = (typeof PANELS)[number];

/** `sideways` is the narrow layout, rearranged for a phone that is held that way. */
export type Layout = 'narrow' | 'sideways' | 'medium' | 'wide';

export function layoutFor(width: number): Layout {
  if (width >= 560 && matchMedia('(height < 500px)').matches) return 'sideways';
  return width < 760 ? 'narrow' : width < 1160 ? 'medium' : 'wide';
}

/** The panels that have a place of their own. The rest share one, behind tabs. */
export function dockedIn(layout: Layout, hasConsole: boolean, crowded: boolean): readonly Panel[] {
  if (layout === 'narrow' || layout === 'sideways') return [];
  if (layout === 'medium' && hasConsole) return [];
  // In a short window a crowd needs all the height for its stage and its timeline.
  const sheets: Panel[] = crowded && matchMedia('(height < 720px)').matches ? [] : ['Ships'];
  return layout === 'wide' && !hasConsole ? ['Story', ...sheets] : sheets;
}

export function tabList(
  tabs: readonly Panel[],
  open: Panel,
  choose: (tab: Panel) => void,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const here = tabs.indexOf(open);
    const place = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    const tab = place === undefined ? undefined : tabs.at(place % tabs.length);
    if (!tab || !(event.currentTarget instanceof Element)) return;
    event.preventDefault();
    choose(tab);
    event.currentTarget.querySelector<HTMLElement>(`#tab-${tab}`)?.focus();
  };
  return html`<div class="tabs" role="tablist" aria-label="Panels" @keydown=${onKey}>
    ${tabs.map(
      (tab) =>
        html`<button
          id="tab-${tab}"
          role="tab"
          aria-selected=${tab === open}
          aria-controls="panel"
          tabindex=${tab === open ? 0 : -1}
          @click=${() => choose(tab)}
        >
          ${tab}
        </button>`,
    )}
  </div>`;
}
