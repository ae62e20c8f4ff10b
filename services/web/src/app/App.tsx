import { useLingui } from '@lingui/react';
import { ToastStack } from '@/ui/ToastStack';
import { CallsToTables } from './CallsToTables';
import { QueueRoute, Routes } from './Routes';
import { SiteName } from './SiteName';
import { SiteNavigation } from './SiteNavigation';
import { SiteNews } from './SiteNews';
import { useAccountNotices } from './useAccountNotices';

export function App() {
  // Everything is drawn again in a new language, and keeps its state.
  useLingui();
  useAccountNotices();
  return (
    <SiteName>
      <SiteNews />
      <SiteNavigation>
        <QueueRoute />
        <Routes />
      </SiteNavigation>
      <CallsToTables />
      <ToastStack />
    </SiteName>
  );
}
