import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { keyLabels } from "./Keys";
import "./Button.css";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "plain" | "ghost" | "danger";
  size?: "small";
  icon?: LucideIcon;
}

export function Button({ variant = "plain", size, icon: Icon, className = "", children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${className}`} data-variant={variant} data-size={size} {...rest}>
      {Icon && <Icon size={size ? 14 : 15} aria-hidden />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends ButtonProps {
  icon: LucideIcon;
  label: string;
  keys?: string;
  pressed?: boolean;
}

export function IconButton({ label, keys, pressed, className = "", ...rest }: IconButtonProps): ReactNode {
  const title = keys ? `${label} (${keyLabels(keys).join("+")})` : label;
  return <Button variant="ghost" className={`icon-button ${className}`} aria-label={label} aria-pressed={pressed} title={title} {...rest} />;
}
