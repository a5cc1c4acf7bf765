import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  class?: string;
  options: readonly T[];
  value: T;
  disabled?: boolean;
  show(option: NoInfer<T>): ComponentChildren;
  /** Called at each pick, even of the option that is already selected. */
  onChange(option: T): void;
}

/** One of a few options, as real radio buttons that are drawn as tabs or cards. */
export function Choice<T extends string | number | boolean>(props: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`} disabled={props.disabled}>
      <legend>{props.label}</legend>
      <div class="options">
        {props.options.map((option) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === props.value} onClick={() => props.onChange(option)} />
            {props.show(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  value: boolean;
  disabled?: boolean;
  onChange(value: boolean): void;
}

export function Switch({ label, value, disabled, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
