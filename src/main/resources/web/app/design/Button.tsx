import type { ComponentProps } from "react";
import { Icon, type IconName } from "./Icon";

type Props = ComponentProps<"button"> & {
  /** Any of `primary`, `quiet`, `small`, `large` and `grow`. */
  look?: string;
  icon?: IconName;
};

export function Button({ look = "", icon, children, ...rest }: Props) {
  return (
    <button type="button" className={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: ComponentProps<"button"> & { icon: IconName; label: string }) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
