/** A rising fourth, in Hz. */
const NOTES = [587, 784];

let audio: AudioContext | undefined;

/** A page may start making sound only during a click or a key press. Gives a way to stop waiting for one. */
export function primeChime(): () => void {
  const prime = (): void => void (audio ??= new AudioContext()).resume().catch(() => undefined);
  addEventListener('click', prime, { once: true, capture: true });
  return () => removeEventListener('click', prime, { capture: true });
}

export function chime(): void {
  if (!audio) return;
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * 0.16;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setTargetAtTime(0.12, start, 0.008);
    volume.gain.setTargetAtTime(0, start + 0.05, 0.14);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  }
}
