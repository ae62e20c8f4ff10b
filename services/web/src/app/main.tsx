import '@fontsource-variable/nunito/wght.css';
import '@fontsource/fraunces/latin-700.css';
import '@/ui/styles/tokens.css';
import '@/ui/styles/base.css';
import '@/ui/styles/print.css';

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { unlockSoundOnPresses } from '@/game/sounds/sounds';
import { guardAgainstDoublePresses } from '@/ui/doublePress';
import { applyStoredTheme } from '@/ui/ThemeSwitch';
import { App } from './App';

applyStoredTheme();
guardAgainstDoublePresses();
unlockSoundOnPresses();

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
