import type { ComponentProps } from "react";
import styles from "./Button.module.css";
import { Icon, type IconName } from "./Icon";

interface Props extends ComponentProps<"button"> {
  /** Gold for the one thing to do next; `quiet` has no body. */
  variant?: "primary" | "secondary" | "danger" | "quiet";
  size?: "normal" | "large";
  /** With no children the button is square, and needs an `aria-label`. */
  icon?: IconName;
}

export function Button({
  variant = "secondary",
  size = "normal",
  icon,
  className = "",
  children,
  ...rest
}: Props) {
  const off = rest.disabled || String(rest["aria-disabled"]) === "true";
  const looks = [styles[variant], styles[size], children === undefined && styles.square, off && styles.off];
  return (
    <button
      type="button"
      className={[styles.button, ...looks, className].filter(Boolean).join(" ")}
      data-variant={variant}
      data-size={size}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
