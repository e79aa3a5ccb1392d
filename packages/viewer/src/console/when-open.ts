import { type ChildPart, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

class WhenOpen extends AsyncDirective {
  override update({ parentNode }: ChildPart, [content]: [() => unknown]): unknown {
    const details = parentNode as HTMLDetailsElement;
    details.ontoggle = () => details.open && this.setValue(content());
    return details.open ? this.render(content) : nothing;
  }

  render(content: () => unknown): unknown {
    return content();
  }
}

/** The content of a `<details>`, made only while it is open. Judging options that no one sees is slow in a large fleet. */
export const whenOpen = directive(WhenOpen);
