// Quiet sounds, made here so that there is nothing to download, and a tap to feel.

const LOUDNESS = 0.05;
const NOTE_SECONDS = 0.11;
/** Each is a run of pitches, in hertz. @type {Record<string, number[]>} */
const TUNES = {
  call: [440],
  "our-trick": [523, 659],
  "their-trick": [294],
  won: [523, 659, 784, 1047],
  lost: [392, 330, 262],
};
/** In milliseconds. @type {Record<string, number[]>} */
const VIBRATIONS = { "our-trick": [12], won: [20, 60, 20] };

/** @type {AudioContext | undefined} */
let context;

/** Sound that dies away. @param {AudioContext} audio @param {number} start @param {number} seconds */
function fading(audio, start, seconds) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(LOUDNESS, start);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(audio.destination);
  return gain;
}

/** A card on the cloth is a short hiss. @param {AudioContext} audio */
function hiss(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "lowpass", frequency: 3000 });
  noise.connect(filter).connect(fading(audio, audio.currentTime, buffer.duration));
  noise.start();
}

/** @param {AudioContext} audio @param {number[]} pitches */
function tune(audio, pitches) {
  for (const [at, frequency] of pitches.entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    note.connect(fading(audio, start, 3 * NOTE_SECONDS));
    note.start(start);
    note.stop(start + 3 * NOTE_SECONDS);
  }
}

/** Browsers allow sound only from a tap, so a table calls this on each. */
export function allowSound() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

/** @param {string} sound as in a scene */
export function play(sound) {
  // Otherwise all that was missed would be heard at once, later.
  if (context?.state !== "running" || document.hidden) return;
  if (sound === "card" || sound.endsWith("trick")) hiss(context);
  tune(context, TUNES[sound] ?? []);
  if (VIBRATIONS[sound]) navigator.vibrate?.(VIBRATIONS[sound]);
}
