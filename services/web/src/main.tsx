import '@fontsource-variable/nunito/wght.css';
import '@fontsource/fraunces/latin-700.css';
import './styles/tokens.css';
import './styles/base.css';
import './app/print.css';

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { guardAgainstDoublePresses } from './ui/doublePress';
import { applyStoredTheme } from './ui/ThemeSwitch';

applyStoredTheme();
guardAgainstDoublePresses();

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
