import { expect, test, vi } from 'vitest';
import { throttled } from './throttled';

test('a burst acts once at its start and once after it', () => {
  vi.useFakeTimers();
  const act = vi.fn();
  const call = throttled(act, 100);
  for (let calls = 0; calls < 20; calls++) call();
  expect(act).toHaveBeenCalledTimes(1);
  vi.runAllTimers();
  expect(act).toHaveBeenCalledTimes(2);
});
