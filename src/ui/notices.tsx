import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import './styles/notices.css';

interface Notice {
  readonly text: string;
  readonly isWarning: boolean;
}

const NEWS_MS = 5000;
const MOST_SHOWN = 3;
/** A fault reported again within this time is the same fault. */
const FAULT_MS = 60_000;

/** Messages for the player. A warning stays until dismissed, and does not stack up when its cause repeats. */
export class Notices {
  readonly shown: Signal<readonly Notice[]> = signal([]);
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

  dismiss(text: string): void {
    this.shown.value = this.shown.value.filter((notice) => notice.text !== text);
  }

  private add(notice: Notice): void {
    if (this.shown.value.some(({ text }) => text === notice.text)) return;
    this.shown.value = [...this.shown.value, notice].slice(-MOST_SHOWN);
  }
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
