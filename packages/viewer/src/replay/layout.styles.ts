import { css } from 'lit';

/** Where the parts go: three columns, two, or one that is as tall as it needs. */
export const layout = css`
  :host {
    position: relative;
    display: block;
    overflow: hidden auto;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--panel);
    outline-offset: -2px;
  }
  :host([hidden]) {
    display: none;
  }
  :host([standalone]) {
    height: 100%;
    border: 0;
    border-radius: 0;
    outline: 0;
  }
  .frame {
    height: 100%;
  }
  .screen {
    display: grid;
    > * {
      min-width: 0;
      min-height: 0;
    }
  }
  .header {
    grid-area: header;
  }
  .notices {
    grid-area: notices;
  }
  broadside-stage {
    grid-area: stage;
  }
  .now {
    grid-area: now;
  }
  .transport {
    grid-area: transport;
  }
  .tabs {
    grid-area: tabs;
  }
  #panel {
    grid-area: panel;
    position: relative;
    outline-offset: -2px;
  }
  slot[name='console'] {
    grid-area: console;
    display: block;
  }
  .dock,
  #panel.Story {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .dock.Ships {
    grid-area: ships;
    border-top: 1px solid var(--line);
  }
  .dock.Story {
    grid-area: console;
  }

  .wide,
  .medium {
    /* Where the host has no height, the percentage gives way to the shape. */
    height: 100%;
    min-height: 540px;
    aspect-ratio: 1.5;
    width: 100%;
    contain: size;
    .transport {
      min-height: auto;
    }
    .tabs,
    #panel {
      border-left: 1px solid var(--line);
    }
    #panel,
    slot[name='console'] {
      overflow: hidden auto;
    }
    /* What changes on every step is laid out without disturbing the rest. */
    #panel,
    .dock.Story {
      contain: strict;
    }
  }
  /* Many ships need the room more than their sheets do. */
  .crowded {
    --sheets: 22%;
  }
  .wide {
    grid-template:
      'header header header' auto
      'notices notices notices' auto
      'console stage tabs' auto
      'console stage panel' minmax(200px, 1fr)
      'console now panel' auto
      'console ships panel' fit-content(var(--sheets, 34%))
      'transport transport transport' auto
      / clamp(300px, 25%, 440px) minmax(0, 1fr) clamp(320px, 25%, 420px);
    &.with-console {
      grid-template-areas:
        'header header header' 'notices notices notices' 'console stage tabs' 'console stage panel'
        'console now panel' 'console ships panel' 'console transport transport';
      grid-template-columns: clamp(350px, 29%, 440px) minmax(0, 1fr) clamp(320px, 25%, 420px);
    }
    .dock.Story,
    slot[name='console'] {
      border-right: 1px solid var(--line);
    }
  }
  .medium {
    aspect-ratio: 1.25;
    grid-template:
      'header header' auto
      'notices notices' auto
      'stage tabs' auto
      'stage panel' minmax(170px, 1fr)
      'now panel' auto
      'ships panel' fit-content(var(--sheets, 31%))
      'transport transport' auto
      / minmax(0, 1fr) clamp(310px, 36%, 380px);
    &.with-console {
      grid-template:
        'header header' auto
        'notices notices' auto
        'stage console' minmax(170px, 1fr)
        'now console' auto
        'tabs console' auto
        'panel console' minmax(0, 34%)
        'transport transport' auto
        / minmax(0, 1fr) clamp(340px, 40%, 420px);
      .tabs,
      #panel {
        border-left: 0;
      }
      .tabs {
        border-top: 1px solid var(--line);
      }
    }
    slot[name='console'] {
      border-left: 1px solid var(--line);
    }
  }
  /* On a phone, all that changes with a step is on the first screen with the buttons that step. */
  .narrow {
    grid-template:
      'header header' 'notices notices' 'stage stage' 'buttons speed' 'position position'
      'now now' 'glance glance' 'scrubber scrubber' 'review review' 'console console' 'tabs tabs' 'panel panel'
      / minmax(0, 1fr) auto;
    &.with-console {
      grid-template-areas:
        'header header' 'notices notices' 'stage stage' 'position position' 'now now'
        'console console' 'buttons speed' 'glance glance' 'scrubber scrubber' 'review review' 'tabs tabs'
        'panel panel';
    }
    .transport {
      display: contents;
    }
    broadside-stage {
      height: clamp(200px, min(200px + var(--ships) * 24px, 100svh - 350px), 480px);
    }
    .glance {
      grid-area: glance;
      border-block: 1px solid var(--line);
    }
    .tabs {
      border-top: 1px solid var(--line);
    }
    #panel {
      min-height: 60svh;
      scroll-margin-top: 44px;
    }
    #panel.Story {
      height: max(60svh, 300px);
    }
  }
  .narrow.sideways {
    grid-template:
      'header header header' 'notices notices notices' 'stage buttons speed'
      'stage position position' 'stage now now' 'stage glance glance' 1fr
      'scrubber scrubber scrubber' 'review review review' 'console console console' 'tabs tabs tabs' 'panel panel panel'
      / minmax(0, 1fr) 280px 72px;
    broadside-stage {
      height: max(200px, 100svh - 46px);
    }
    .glance {
      border-bottom: 0;
    }
  }
  :host([console-first]) .screen.narrow {
    grid-template:
      'header header' 'notices notices' 'console console' 'stage stage' 'buttons speed'
      'position position' 'now now' 'glance glance' 'scrubber scrubber' 'review review' 'tabs tabs' 'panel panel'
      / minmax(0, 1fr) auto;
  }
`;
