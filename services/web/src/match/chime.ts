let audio: AudioContext | undefined;

/** Two rising notes, made in code so that there is no sound file to load. */
export function playChime() {
  // Browsers refuse sound until the person has touched the page.
  if (!navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  [587, 880].forEach((hertz, note) => {
    const start = context.currentTime + note * 0.12;
    const tone = new OscillatorNode(context, { frequency: hertz, type: 'triangle' });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.45);
  });
}
