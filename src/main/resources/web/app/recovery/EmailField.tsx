import { Field } from "../design/Form";
import { t } from "../text/messages";

export function EmailField({ defaultValue }: { defaultValue?: string }) {
  return (
    <Field
      label={t("email.address")}
      name="address"
      type="email"
      autoComplete="email"
      defaultValue={defaultValue}
    />
  );
}
