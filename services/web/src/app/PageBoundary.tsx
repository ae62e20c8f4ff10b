import { t } from '@lingui/core/macro';
import { Component, Suspense, type ReactNode } from 'react';
import { MissingAsset, reloadPage } from '@/ui/assets';
import { Button } from '@/ui/Button';
import { MessagePage, Page } from '@/ui/page/Page';

interface PageBoundaryProps {
  /** While another page is in view, nothing stands in. */
  quiet?: boolean;
  children: ReactNode;
}

/** Stands in for a page while its script loads, and if it cannot be loaded or drawn. */
export class PageBoundary extends Component<PageBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  // The page has not been shown yet, so a reload loses nothing.
  override componentDidCatch(error: unknown) {
    if (error instanceof MissingAsset) reloadPage();
  }

  override render() {
    const { quiet, children } = this.props;
    if (this.state.failed) {
      if (quiet) return null;
      return (
        <MessagePage icon="warning" title={t`This page could not be shown`}>
          <p>{t`Its script ran into an error, or could not be loaded. Your seats are kept.`}</p>
          <Button tone="primary" size="large" onClick={() => location.reload()}>
            {t`Reload`}
          </Button>
        </MessagePage>
      );
    }
    const loading = (
      <Page isStandIn>
        <p className="visually-hidden">{t`Loading…`}</p>
      </Page>
    );
    return <Suspense fallback={quiet ? null : loading}>{children}</Suspense>;
  }
}
