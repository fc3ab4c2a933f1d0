import { Field } from "../design/Form";
import { t } from "../text/messages";

const LONGEST_REASON = 500;

export function ReasonField({ hint }: { hint: string }) {
  return <Field label={t("report.reason")} name="reason" maxLength={LONGEST_REASON} hint={hint} />;
}
