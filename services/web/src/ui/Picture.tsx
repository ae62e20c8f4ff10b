import type { SVGProps } from 'react';
import { ICONS, type IconName } from './icons';

export interface Sized {
  size?: number | string;
  /** Leave out where the text beside the picture already says it. */
  label?: string;
  className?: string;
}

/** A drawing that is set among text. */
export function Picture({ size = 20, label, ...svg }: Sized & SVGProps<SVGSVGElement>) {
  const naming = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return <svg viewBox="0 0 48 48" width={size} height={size} {...naming} {...svg} />;
}

export function Icon({ name, size = 18, ...rest }: Sized & { name: IconName }) {
  return (
    <Picture
      viewBox="0 0 24 24"
      size={size}
      fill="none"
      stroke="currentColor"
      strokeWidth="2.2"
      strokeLinecap="round"
      strokeLinejoin="round"
      {...rest}
    >
      <path d={ICONS[name]} />
    </Picture>
  );
}
