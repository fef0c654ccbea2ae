import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from './dialog.tsx';
import './styles/notices.css';

interface Notice {
  readonly text: string;
  readonly isWarning: boolean;
}

interface Question {
  readonly verb: string;
  readonly what: string;
  readonly proceed: () => void;
}

const NEWS_MS = 5000;
const MOST_SHOWN = 3;
/** A fault reported again within this time is the same fault. */
const FAULT_MS = 60_000;

/** Messages for the player. A warning stays until dismissed, and does not stack up when its cause repeats. */
export class Notices {
  readonly shown: Signal<readonly Notice[]> = signal([]);
  readonly question: Signal<Question | undefined> = signal();
  private readonly faultTimes: Map<string, number> = new Map();

  /** For work that runs by itself, such as saving: once dismissed, its warning stays away for as long as the fault lasts. */
  readonly warnOfFault = (text: string): void => {
    const isNew = Date.now() - (this.faultTimes.get(text) ?? -Infinity) > FAULT_MS;
    this.faultTimes.set(text, Date.now());
    if (isNew) this.warn(text);
  };

  warn(text: string): void {
    this.add({ text, isWarning: true });
  }

  inform(text: string): void {
    this.add({ text, isWarning: false });
    setTimeout(() => this.dismiss(text), NEWS_MS);
  }

  /** Asks before something that cannot be undone. A gamepad could not answer the browser's own `confirm`. */
  ask(verb: string, what: string, proceed: () => void): void {
    this.question.value = { verb, what, proceed };
  }

  dismiss(text: string): void {
    this.shown.value = this.shown.value.filter((notice) => notice.text !== text);
  }

  private add(notice: Notice): void {
    if (this.shown.value.some(({ text }) => text === notice.text)) return;
    this.shown.value = [...this.shown.value, notice].slice(-MOST_SHOWN);
  }
}

export function QuestionDialog({ notices: { question } }: { notices: Notices }): JSX.Element | null {
  if (!question.value) return null;
  const { verb, what, proceed } = question.value;
  const close = (): void => (question.value = undefined);
  const agree = (): void => {
    close();
    proceed();
  };
  const buttons = (
    <>
      <button data-back onClick={close}>
        Cancel
      </button>
      <button class="danger" onClick={agree}>
        {verb}
      </button>
    </>
  );
  return (
    <Dialog title={`${verb} ${what}?`} buttons={buttons} onClose={close}>
      <p>This cannot be undone.</p>
    </Dialog>
  );
}

export function NoticeList({ notices }: { notices: Notices }): JSX.Element {
  return (
    <div class="notices">
      {notices.shown.value.map(({ text, isWarning }) => (
        <div key={text} class={isWarning ? 'notice warning' : 'notice'}>
          <p role={isWarning ? 'alert' : 'status'}>{text}</p>
          <button class="quiet" aria-label="Dismiss" onClick={() => notices.dismiss(text)}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
