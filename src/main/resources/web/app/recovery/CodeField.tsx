import { Field } from "../design/Form";

/** A field named `code`, which a phone's keyboard does not try to correct. */
export function CodeField({ label, hint }: { label: string; hint: string }) {
  return (
    <Field
      label={label}
      hint={hint}
      name="code"
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
    />
  );
}
