import type { ComponentProps } from 'react';
import type { IconName } from './icons';
import styles from './Button.module.css';
import { classes } from './classes';
import { Icon } from './Picture';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'plain' | 'primary' | 'gold' | 'danger' | 'quiet';
  size?: 'small' | 'normal' | 'large';
  icon?: IconName;
}

export function Button({
  tone = 'plain',
  size = 'normal',
  icon,
  className,
  children,
  ...button
}: ButtonProps) {
  return (
    <button
      type="button"
      className={classes(styles.button, styles[tone], styles[size], className)}
      {...button}
    >
      {icon && <Icon name={icon} size={size === 'large' ? 22 : 17} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...button
}: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button
      tone="quiet"
      aria-label={label}
      title={label}
      className={classes(styles.square, className)}
      {...button}
    />
  );
}
