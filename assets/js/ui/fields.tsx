// Form controls, each with its label.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  onChange(value: NoInfer<T>): void;
  disabled?: boolean;
}

/** A drop-down list. An option's `value` attribute is the option itself, as text. */
export function Select<T extends string | number>(
  props: ChoiceProps<T> & { name(option: NoInfer<T>): string },
) {
  const { label, value, options, name, onChange, disabled } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={String(option)}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons, drawn as a row of segments. */
export function Segments<T extends string>(
  props: ChoiceProps<T> & { name(option: NoInfer<T>): ComponentChildren; help?: string },
) {
  const { label, value, options, name, onChange, disabled, help } = props;
  const group = useId();
  return (
    <fieldset disabled={disabled}>
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {name(option)}
          </label>
        ))}
      </div>
      {help && <p class="help">{help}</p>}
    </fieldset>
  );
}

export interface SwitchProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, checked, onChange }: SwitchProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
