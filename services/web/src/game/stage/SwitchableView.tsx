import { Component, lazy, Suspense, type ReactNode } from 'react';
import { useBoardMode } from '@/game/board/useBoardMode';
import { View2d, type ViewProps } from '@/game/board/View2d';
import { BoardModeSwitch } from '@/game/board/ViewControls';

// three.js is large, and only those who ask for 3D fetch it.
const View3d = lazy(async () => ({ default: (await import('@/game/board3d/View3d')).View3d }));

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
  const { mode, choose, fallBack } = useBoardMode();
  const flat = <View2d {...view} />;
  return (
    <>
      {mode === '3d' ? (
        <Guard onFail={() => fallBack('unloaded')}>
          <Suspense fallback={flat}>
            <View3d {...view} onFail={fallBack} />
          </Suspense>
        </Guard>
      ) : (
        flat
      )}
      <BoardModeSwitch mode={mode} onChoose={choose} />
    </>
  );
}
