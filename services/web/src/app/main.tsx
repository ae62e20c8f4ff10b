import '@fontsource-variable/nunito/wght.css';
import '@fontsource/fraunces/latin-700.css';
import '@/ui/styles/tokens.css';
import '@/ui/styles/base.css';
import '@/ui/styles/surfaces.css';
import '@/ui/styles/print.css';

import { I18nProvider } from '@lingui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { restoreSession } from '@/api/account/session';
import { queryClient } from '@/api/requests/queryClient';
import { unlockSoundOnPresses } from '@/game/sounds/audio';
import { reloadPage, sayNotLoaded } from '@/ui/assets';
import { guardAgainstDoublePresses } from '@/ui/doublePress';
import { i18n } from '@/ui/language/i18n';
import { loadLanguage, withItsTexts } from '@/ui/language/languages';
import { applyStoredTheme } from '@/ui/ThemeSwitch';
import { App } from './App';
import { loadLaterRoutes, loadPlayPages } from './Routes';

/** Whoever presses anything may be about to play, or to open another page. */
function fetchAhead() {
  withItsTexts(Promise.all([loadPlayPages(), loadLaterRoutes()])).catch(() => undefined);
}

async function start(root: HTMLElement) {
  applyStoredTheme();
  guardAgainstDoublePresses();
  unlockSoundOnPresses();
  addEventListener('pointerdown', fetchAhead, { once: true });
  await Promise.all([loadLanguage(), restoreSession()]);
  createRoot(root).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <QueryClientProvider client={queryClient}>
          <App />
        </QueryClientProvider>
      </I18nProvider>
    </StrictMode>,
  );
}

// In a browser that is too old, index.html has put a notice in the root's place.
const root = document.getElementById('root');
if (root) start(root).catch(() => reloadPage() || sayNotLoaded());
