import type { JSX } from 'preact';
import type { WeighedOption } from '../../render/inspection.ts';

interface OptionsProps {
  label: string;
  options: readonly WeighedOption[];
  withReasons?: boolean;
}

function shareOf(value: number, all: readonly number[]): number {
  return Math.abs(value) / (Math.max(...all.map(Math.abs)) || 1);
}

/** Ranked options. Each term's bar is measured against the largest of that term in the list. */
export function Options({ label, options, withReasons = false }: OptionsProps): JSX.Element {
  const scores = options.map(({ score }) => score);
  return (
    <ol class="options" aria-label={label}>
      {options.map(({ label: action, score, rank, reason, terms }, index) => (
        <li key={index}>
          <div class="option" title={reason} style={{ '--share': score > 0 ? shareOf(score, scores) : 0 }}>
            <b>{rank ?? index + 1}</b>
            <span>{action}</span>
            <span>{score.toFixed(3)}</span>
          </div>
          {withReasons && reason && <small>{reason}</small>}
          {terms && (
            <div class="terms">
              {terms.map(({ label: term, value, text, isCost }, at) => (
                <span
                  key={term}
                  class={isCost ? 'cost' : undefined}
                  style={{
                    '--share': shareOf(
                      value,
                      options.map((option) => option.terms![at].value),
                    ),
                  }}
                >
                  <small>{term}</small> {text}
                </span>
              ))}
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
