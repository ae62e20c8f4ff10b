import type { ReactNode } from 'react';
import { FittedText } from '@/ui/FittedText';
import type { Tool } from './edits';
import styles from './Palette.module.css';
import type { Toolbox } from './useToolbox';

export interface Brush {
  tool: Tool;
  name: string;
  /** Where the picture says the name already. */
  wordless?: boolean;
  disabled?: boolean;
  picture: ReactNode;
}

export function Brushes({ brushes, toolbox }: { brushes: Brush[]; toolbox: Toolbox }) {
  return (
    <div className={styles.brushes}>
      {brushes.map(({ tool, name, wordless, disabled, picture }) => (
        <button
          key={JSON.stringify(tool)}
          type="button"
          aria-label={name}
          aria-pressed={JSON.stringify(tool) === JSON.stringify(toolbox.tool)}
          disabled={disabled}
          onClick={() => toolbox.take(tool)}
        >
          {picture}
          {!wordless && <FittedText>{name}</FittedText>}
        </button>
      ))}
    </div>
  );
}
