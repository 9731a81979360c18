// What has been found so far in one file.
import { t } from '../../base/messages.ts';
import type { InputError } from '../../base/errors.ts';
import { errorAtLine, Notes } from '../diagnostics.ts';
import type { Container } from './container.ts';
import { withDefaults, type Cpu, type Owner, type WrittenContainer } from './defaults.ts';

export class Reading {
  readonly containers: Container[] = [];
  readonly notes = new Notes();
  /** Kinds of object that held no pod. */
  readonly otherKinds = new Set<string>();
  /** Lines were left out, so what is missing is no mistake. */
  isShortened = false;
  /** What to say if no container is found. */
  refusal?: InputError;

  add(container: WrittenContainer, owner?: Owner): void {
    this.containers.push(withDefaults(container, owner));
  }

  /** A note beside other results, and the refusal if there are none. */
  passOver(line: number, why: string): void {
    this.notes.add(line, why);
    this.refusal ??= errorAtLine(line, why);
  }

  noteElision(line: number): void {
    this.isShortened = true;
    this.notes.addOnce(
      line,
      t(
        'Lines were left out, and may have held values. What is shown as a default or as none may be set there.',
      ),
    );
  }

  noteFragment(line: number): void {
    this.notes.addOnce(
      line,
      t(
        'This is a fragment of a manifest. What is shown as a default or as none may be set in the rest of it.',
      ),
    );
  }

  notePodResources(line: number, { limitMillis }: Cpu): void {
    const effect = limitMillis
      ? t(
          'These resources are the whole pod’s. Its containers share that CPU limit, and any with no limit of its own is given the pod’s.',
        )
      : t('These resources are the whole pod’s, and we do not count them as any container’s.');
    this.notes.add(line, `${effect} ${t('If they were meant for one, indent them.')}`);
  }
}
