import { Field } from "../design/Form";

const LONGEST_REASON = 500;

export function ReasonField({ hint }: { hint: string }) {
  return <Field label="Reason" name="reason" maxLength={LONGEST_REASON} hint={hint} />;
}
