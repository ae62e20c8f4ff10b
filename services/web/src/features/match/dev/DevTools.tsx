// The places where the developer tools join the screens. The tools are fetched only if they are used.
import { t } from '@lingui/core/macro';
import { Suspense } from 'react';
import { Button } from '@/ui/Button';
import { lazyPart } from '@/ui/lazyPart';
import { setPanelOpen, useHasTools, usePanelIsOpen } from './access';

const DevPanel = lazyPart(async () => (await import('./DevPanel')).DevPanel);
const EndPanel = lazyPart(async () => (await import('./DevPanel')).EndPanel);
const NamesLayer = lazyPart(async () => (await import('./NamesLayer')).NamesLayer);

export function DevSwitch({ className }: { className?: string }) {
  const open = usePanelIsOpen();
  if (!useHasTools()) return null;
  return (
    <Button
      tone={open ? 'primary' : 'plain'}
      icon="sliders"
      aria-label={t`Developer tools`}
      title={t`Developer tools`}
      aria-expanded={open}
      data-dev-switch
      className={className}
      onClick={() => setPanelOpen(!open)}
    />
  );
}

export function DevTools({ className }: { className?: string }) {
  return <Suspense>{usePanelIsOpen() && <DevPanel className={className} />}</Suspense>;
}

export function DevToolsAtEnd() {
  return <Suspense>{useHasTools() && <EndPanel />}</Suspense>;
}

/** A layer of the board. */
export function DevNames() {
  return <Suspense>{useHasTools() && <NamesLayer />}</Suspense>;
}
