import type { ChangeEventHandler } from "react";
import { useFragment } from "../client/useFragment";
import { Field } from "../design/Form";
import { t } from "../text/messages";

/** A sign-up link fills it in. */
export function SignupCodeField(props: {
  hint: string;
  onChange?: ChangeEventHandler<HTMLInputElement>;
}) {
  const linked = useFragment();
  return (
    <Field
      key={linked}
      label={t("entry.signupCode")}
      name="signupCode"
      defaultValue={linked}
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
      {...props}
    />
  );
}
