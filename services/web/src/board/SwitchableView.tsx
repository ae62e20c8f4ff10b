import { Component, lazy, Suspense, type ReactNode } from 'react';
import { FlatView, type ViewProps } from './FlatView';
import { useLook } from './useLook';
import { LookSwitch } from './ViewControls';

// three.js is large, and only those who ask for 3D fetch it.
const SolidView = lazy(async () => ({ default: (await import('../board3d/SolidView')).SolidView }));

class Guard extends Component<{ onFail: () => void; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch() {
    this.props.onFail();
  }

  override render() {
    return this.state.failed ? null : this.props.children;
  }
}

/** The board in 2D or 3D, as the player likes. It is in 2D while 3D loads, and if 3D fails. */
export function SwitchableView(view: ViewProps) {
  const { look, choose, fallBack } = useLook();
  const flat = <FlatView {...view} />;
  return (
    <>
      {look === '3d' ? (
        <Guard onFail={() => fallBack('unloaded')}>
          <Suspense fallback={flat}>
            <SolidView {...view} onFail={fallBack} />
          </Suspense>
        </Guard>
      ) : (
        flat
      )}
      <LookSwitch look={look} onChoose={choose} />
    </>
  );
}
