/** Acts at once, and then at most once in each period. A call within a period is put off, not lost. */
export function throttled(act: () => void, periodMs: number): () => void {
  let [resting, owed] = [false, false];
  return function call() {
    owed = resting;
    if (resting) return;
    resting = true;
    act();
    setTimeout(() => {
      resting = false;
      if (owed) call();
    }, periodMs);
  };
}
