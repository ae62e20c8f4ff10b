import { IconButton } from './Button';
import { readStored, useStored, writeStored } from './stored';
import { useMediaQuery } from './useMediaQuery';

/** Without a stored choice, the page follows the system's theme. */
export function applyStoredTheme() {
  const theme = readStored('theme');
  if (theme) document.documentElement.dataset.theme = theme;
}

export function ThemeSwitch() {
  const systemTheme = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  const other = (useStored('theme') ?? systemTheme) === 'dark' ? 'light' : 'dark';
  const change = () => {
    writeStored('theme', other);
    applyStoredTheme();
  };
  return (
    <IconButton
      icon={other === 'dark' ? 'moon' : 'sun'}
      label={`Use the ${other} theme`}
      onClick={change}
    />
  );
}
