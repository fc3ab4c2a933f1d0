import { type ReactNode, useId } from "react";

interface Props<T> {
  legend: string;
  options: readonly { value: T; label: ReactNode }[];
  value: T;
  onChange(value: T): void;
  look?: "cards" | "thirds";
  note?: ReactNode;
}

/** One of a few, as native radio buttons. */
export function Choice<T>({ legend, options, value, onChange, look, note }: Props<T>) {
  const group = useId();
  return (
    <fieldset className={`choice ${look ?? ""}`}>
      <legend className="caption">{legend}</legend>
      <div className="choice-options">
        {options.map((option) => (
          <label
            key={String(option.value)}
            className={`choice-option ${option.value === value ? "chosen" : ""}`}
          >
            {option.label}
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
          </label>
        ))}
      </div>
      {note && (
        <p className="aside" aria-live="polite">
          {note}
        </p>
      )}
    </fieldset>
  );
}
