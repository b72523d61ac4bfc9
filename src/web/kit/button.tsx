import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes, JSX } from 'preact';

export interface ButtonProps
  extends Pick<
    ButtonHTMLAttributes,
    | 'children'
    | 'onClick'
    | 'disabled'
    | 'type'
    | 'aria-pressed'
    | 'aria-label'
    | 'autofocus'
    | 'form'
  > {
  readonly kind?: 'plain' | 'primary' | 'quiet' | 'danger';
  readonly icon?: LucideIcon | undefined;
  /** For a button that is meant to be tapped fast. On any other, a double tap counts once. */
  readonly 'data-repeats'?: true;
}

/** A link takes the same look from `class="button primary"`. */
export function Button({
  kind = 'plain',
  icon: Icon,
  children,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} {...rest}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { kind = 'quiet', icon: Icon, label, ...rest } = props;
  return (
    <button type="button" class={`button icon ${kind}`} aria-label={label} title={label} {...rest}>
      <Icon size={20} aria-hidden />
    </button>
  );
}
