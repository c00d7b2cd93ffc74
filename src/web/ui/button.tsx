import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ReactNode } from 'react';
import './button.css';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A screen has one `primary` button at a time. */
  readonly look?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly icon?: LucideIcon;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
}

/** A link takes the same look with the classes `button` and `primary`, `plain` or `quiet`. */
export function Button({
  look = 'plain',
  icon: Icon,
  pressed,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look} ${className}`} aria-pressed={pressed} {...rest}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  look = 'quiet',
  className = '',
  ...rest
}: Omit<ButtonProps, 'children'> & { readonly icon: LucideIcon; readonly label: string }): ReactNode {
  return <Button look={look} className={`square ${className}`} aria-label={label} title={label} {...rest} />;
}
