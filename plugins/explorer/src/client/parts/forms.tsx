import type { InputHTMLAttributes, TargetedSubmitEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Child } from './layout.js';

export type Values = Readonly<Record<string, string>>;

/** `onSubmit` gets each named control's text. What it throws is shown beneath them. */
export function Form({ onSubmit, children }: { onSubmit(values: Values): void; children: Child }): Child {
  const [problem, setProblem] = useState<string>();
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    try {
      onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Values);
      setProblem(undefined);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  return (
    <form class="toolbar" onSubmit={submit}>
      {children}
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

type FieldProps = Pick<InputHTMLAttributes, 'placeholder' | 'required'> & {
  readonly name: string;
  readonly label: string;
  /** What the address holds. It replaces what is typed only when it changes. */
  readonly value?: string;
};

export function Field({ label, value = '', ...rest }: FieldProps): Child {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (input.current && (input.current.value = value)), [value]);
  return <input ref={input} aria-label={label} placeholder={label} spellcheck={false} {...rest} />;
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): Child {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
