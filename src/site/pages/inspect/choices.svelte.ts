import { fullNameOf, type Container } from '../../../inspect/manifest/container.ts';
import { DEFAULT_CGROUPS, type Answer } from '../../../inspect/survival/setup.ts';

/** What the reader has chosen and typed. It is kept, as the next file is usually a corrected copy. */
export class Choices {
  typed = $state<Partial<Record<Answer, string>>>({});
  reportsStall = $state(true);
  ignoresSigterm = $state(false);
  cgroups = $state(DEFAULT_CGROUPS);
  private chosen = $state.raw<Container>();

  choose(container: Container): void {
    this.chosen = container;
  }

  containerIn(containers: Container[]): Container {
    const name = this.chosen && fullNameOf(this.chosen);
    return (
      containers.find((each) => each === this.chosen) ??
      containers.find((each) => fullNameOf(each) === name) ??
      containers.find(({ liveness, startup }) => liveness || startup) ??
      containers.find(({ init }) => !init) ??
      containers[0]
    );
  }
}
